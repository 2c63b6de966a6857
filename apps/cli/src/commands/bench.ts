import type { Command } from "commander";
import type { BenchFlags } from "../bench.ts";
import { addRunFlags, command, repeatable } from "../flags.ts";

export function benchCommand(): Command {
  const bench = command(
    "bench",
    "run, score and report; with no arguments, the baseline on simulated alerts",
    "aab bench",
    "aab bench --dataset astroalertbench --model paper/gpt-5.4-high --model baseline/rules",
  )
    .option(
      "--dataset <dir>",
      "a dataset folder, or astroalertbench for the official set (default: 50 simulated alerts)",
    )
    .option(
      "--model <spec>",
      "a model to run; give it again for each further one (default: baseline/rules)",
      repeatable,
    )
    .option("--runs <dir>", "the folder that holds the run folders (default: runs)")
    .option("--no-audit", "leave the dataset's audit out of the report")
    .option("--report <dir>", "the report's folder (default: report)");
  return addRunFlags(bench).action(async (flags: BenchFlags) => (await import("../bench.ts")).bench(flags));
}
