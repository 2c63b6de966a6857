import type { Asking, Queued } from "../asking.ts";
import type { Batch } from "../folder/batch-log.ts";
import { firstPromptOf } from "../solve.ts";

/**
 * Tells the budget what the run has spent, and how far it has to go. `begun` is the front of its queue, and
 * `isHeld` names the batches that hold their own money.
 */
export async function openAccount(
  asking: Asking,
  { asked, begun }: { asked: number; begun: readonly Queued[] },
  isHeld: (tag: string) => boolean,
): Promise<void> {
  const { writer, options, journal, costs } = asking;
  const [first, { allowance, price, batch }] = [options.tasks[0], options];
  if (!allowance || !first) return allowance?.close();
  if (!price) throw new Error("A ceiling needs a price.");
  const [prompt, way] = [await firstPromptOf(options.solve, first), batch ? "batch" : "direct"] as const;
  const firstWorstUsd = asking.costs.worstCostOf(prompt, "direct") ?? 0;
  asking.sampleBatchUsd = asking.costs.worstCostOf(prompt, "batch") ?? 0;
  const unheldUsd = (batches: Batch[]) =>
    batches.reduce(
      (usd, open) => usd + (isHeld(open.tag) ? 0 : journal.outstandingIn(open, asking.sampleBatchUsd).usd),
      0,
    );
  // Direct conversations can catch up one at a time.
  const nextUsd = () => costs.needFrom(0, prompt, way)[batch ? "usd" : "aloneUsd"];
  const conversations = writer.info.manySteps ? begun : [];
  allowance.open(
    {
      spentUsd: () => journal.ledger.atMostUsd(price, firstWorstUsd) + unheldUsd(journal.batches.open),
      lostUsd: () => unheldUsd(journal.batches.open.filter(({ jobIds }) => jobIds.length === 0)),
      nextUsd,
      outlook: () => costs.outlook(way, nextUsd()),
      reached: asked + begun.length,
      wanted: options.tasks.length,
    },
    new Map(
      conversations.map(({ task, place }) => [place, costs.needFrom(costs.stepsOf(task), prompt, way).usd]),
    ),
  );
}
