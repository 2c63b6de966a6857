import { NAMING_OPTIONS } from "@aab/experiments/options";
import type { StudySettings } from "@aab/experiments/suite";
import { vendorSpecs } from "@aab/providers/vendors";
import type { Command } from "commander";
import { configured, required } from "../configured.ts";
import { command } from "../flags.ts";
import { addOptions, addRunFlags, type SendingFlags } from "../option-flags.ts";

type Flags = Partial<StudySettings> & SendingFlags & { dataset?: string; out?: string };

export function runCommand(): Command {
  const run = command(
    "run",
    "ask a model about a dataset, or resume doing so",
    "aab run --dataset astroalertbench --model paper/gpt-5.4-high --limit 50 --dry-run",
    "aab run --dataset astroalertbench --model paper/gpt-5.4-high --max-cost 60 --batch --out runs/first",
  )
    .option("--dataset <dir>", "a dataset folder, or astroalertbench for the official set")
    .option("--model <spec>", `${vendorSpecs()}, baseline/rules, classifier/FILE or paper/NAME`)
    .option("--out <dir>", "the run's folder (default: runs/<model>-<identity>)");

  addOptions(run, "Model:", NAMING_OPTIONS);
  return addRunFlags(run).action(async (flags: Flags) => {
    const { planFirstPass, planSameRun } = await import("@aab/experiments/suite");
    const { planning, runAndPrint } = await import("../terminal/runs.ts");
    const { settings, context } = await configured("run", flags);
    const study = await planSameRun(settings, ({ dataset, model, ...entry }) =>
      planFirstPass({ ...entry, model: required("model", model) }, required("dataset", dataset), {
        ...planning,
        ...context,
      }),
    );
    await runAndPrint(study, flags);
  });
}
