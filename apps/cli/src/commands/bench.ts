import { fileURLToPath } from "node:url";
import type { Overrides } from "@aab/experiments/suite";
import type { Command } from "commander";
import { command, repeatable } from "../flags.ts";
import { addRunFlags, type SendingFlags } from "../option-flags.ts";

type Flags = Overrides &
  SendingFlags & { model?: string[]; report?: string; audit: boolean; control?: boolean };

const SAMPLE_SET = fileURLToPath(new URL("../simulated", import.meta.url));

async function act({
  model,
  config: file,
  dryRun,
  json,
  audit,
  report,
  control,
  ...flags
}: Flags): Promise<void> {
  const { readConfig } = await import("@aab/experiments/suite");
  const { printSuiteEstimate, runSuiteAndPrint } = await import("../terminal/suite.ts");
  const { report: folder = "report", ...config } = { dataset: SAMPLE_SET, ...readConfig(file) };
  const overrides = { ...flags, models: model, ...(control && { secondPass: { control } }) };
  if (dryRun) return printSuiteEstimate(config, overrides, { json });
  return runSuiteAndPrint(config, overrides, { json, audit, report: report ?? folder });
}

export function benchCommand(): Command {
  const bench = command(
    "bench",
    "run, score and report in one step, for one model or a suite",
    "aab bench",
    "aab bench --dataset astroalertbench --model paper/gpt-5.4-high --dry-run",
    "aab bench --dataset astroalertbench --model paper/gpt-5.4-high --limit 50 --max-cost 5",
    "aab bench --config suite.json",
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
    .option("--second-pass", "follow each finished run with a second pass")
    .option("--control", "follow it with a second pass and its control")
    .option(
      "--judge <spec>",
      "have this model grade each finished run's rationales; may be repeated",
      repeatable,
    )
    .option("--no-audit", "leave the dataset's audit out of the report")
    .option("--report <dir>", "the report's folder (default: report)");
  return addRunFlags(bench).action(act);
}
