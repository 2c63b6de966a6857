import type { Command } from "commander";
import { addRunFlags, command } from "../flags.ts";
import { datasetAt } from "../open-dataset.ts";
import type { ModelEntry } from "../settings.ts";
import { print } from "../terminal/output.ts";
import { scoreBlocks } from "../terminal/score-blocks.ts";

export function runCommand(): Command {
  const run = command(
    "run",
    "ask a model about a dataset, or resume doing so",
    "aab run --dataset datasets/mine --model paper/gpt-5.4-high --limit 50",
  )
    .requiredOption("--dataset <dir>", "a dataset folder")
    .requiredOption(
      "--model <spec>",
      "openai/ID, anthropic/ID, google/ID, compatible/ID, baseline/rules or paper/NAME",
    )
    .option("--out <dir>", "the run's folder (default: runs/<model>-<identity>)");

  return addRunFlags(run).action(
    async (flags: ModelEntry & { dataset: string; out?: string; json?: boolean }) => {
      const { loadRun, scoreRun } = await import("@aab/experiments/score");
      const { announce, askModel } = await import("../ask-model.ts");
      const { withProgress } = await import("../terminal/progress.ts");

      const dataset = await datasetAt(flags.dataset);
      const result = await withProgress((bars) => askModel(flags, dataset, { out: flags.out }, bars));
      const score = scoreRun(loadRun(result.dir));
      print(
        flags,
        { dir: result.dir, received: result.received, stopReason: result.stopReason, ...score },
        () => scoreBlocks(score),
      );
      announce(score.name, result, score.outcomes.pending);
    },
  );
}
