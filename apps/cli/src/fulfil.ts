import { loadRun } from "@aab/experiments/score";
import { announce, type Order, send } from "./ask-model.ts";
import { print } from "./terminal/output.ts";
import { withProgress } from "./terminal/progress.ts";
import { fullScore, scoreBlocks } from "./terminal/score-blocks.ts";

/** Sends one order and prints its score, or with --dry-run prints what it would send. */
export async function fulfil(
  order: Order,
  flags: { dryRun?: boolean; json?: boolean },
  more: object = {},
): Promise<void> {
  if (flags.dryRun) {
    const { document, request, summary } = await (await import("./dry-run.ts")).dryRun(order);
    return print(flags, document, () => [...request, summary, "Nothing was sent."]);
  }
  const result = await withProgress((bars) => send(order, bars));
  const score = await fullScore(loadRun(result.dir));
  print(
    flags,
    { dir: result.dir, received: result.received, stopReason: result.stopReason, ...more, ...score },
    () => scoreBlocks(score),
  );
  announce(score.name, result, score.outcomes.pending);
}
