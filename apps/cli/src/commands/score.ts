import type { Command } from "commander";
import { command } from "../flags.ts";
import { print } from "../terminal/output.ts";
import { scoreBlocks } from "../terminal/score-blocks.ts";

export function scoreCommand(): Command {
  return command("score", "print every figure of one run", "aab score runs/gpt-5.4-high-3f9a1c07b2d4 --json")
    .argument("<run>", "a run folder")
    .option("--labels <csv>", "score against these labels instead of the run's own")
    .action(async (dir: string, flags: { labels?: string; json?: boolean }) => {
      const { loadRun, relabel, scoreRun } = await import("@aab/experiments/score");
      const run = loadRun(dir);
      const score = scoreRun(flags.labels === undefined ? run : await relabel(run, flags.labels));
      print(flags, score, () => scoreBlocks(score));
    });
}
