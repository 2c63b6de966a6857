import { loadRun, scoreRun } from "@aab/experiments/score";
import { announce, type Order, send } from "./ask-model.ts";
import { print } from "./terminal/output.ts";
import { withProgress } from "./terminal/progress.ts";
import { scoreBlocks } from "./terminal/score-blocks.ts";

/** Sends one order and prints its score, or with --dry-run prints what it would send. */
export async function fulfil(order: Order, flags: { dryRun?: boolean; json?: boolean }): Promise<void> {
  if (flags.dryRun) {
    const { document, request, summary } = await (await import("./dry-run.ts")).dryRun(order);
    return print(flags, document, () => [...request, summary, "Nothing was sent."]);
  }
  const result = await withProgress((bars) => send(order, bars));
  const score = scoreRun(loadRun(result.dir));
  print(flags, { dir: result.dir, received: result.received, stopReason: result.stopReason, ...score }, () =>
    scoreBlocks(score),
  );
  announce(score.name, result, score.outcomes.pending);
}
