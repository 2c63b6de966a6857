import { NAMING_OPTIONS } from "@aab/experiments/options";
import type { Entry } from "@aab/experiments/suite";
import type { Command } from "commander";
import { command } from "../flags.ts";
import { addOptions, addRunFlags, type SendingFlags } from "../option-flags.ts";

export function runCommand(): Command {
  const run = command(
    "run",
    "ask a model about a dataset, or resume doing so",
    "aab run --dataset astroalertbench --model paper/gpt-5.4-high --limit 50 --max-cost 5",
  )
    .requiredOption("--dataset <dir>", "a dataset folder, or astroalertbench for the official set")
    .requiredOption(
      "--model <spec>",
      "openai/ID, anthropic/ID, google/ID, compatible/ID, baseline/rules, classifier/FILE or paper/NAME",
    )
    .option("--out <dir>", "the run's folder (default: runs/<model>-<identity>)");

  addOptions(run, "Model:", NAMING_OPTIONS);
  return addRunFlags(run).action(async (flags: Entry & SendingFlags & { dataset: string; out?: string }) => {
    const { planFirstPass, readConfig } = await import("@aab/experiments/suite");
    const { planning, runAndPrint } = await import("../terminal/runs.ts");
    const { maxCost, runs, prices } = readConfig(flags.config);
    const context = { ...planning, out: flags.out, runs, prices };
    await runAndPrint(await planFirstPass({ maxCost, ...flags }, flags.dataset, context), flags);
  });
}
