import { counted, someOf } from "@aab/core";
import type { ImportRunOptions } from "@aab/experiments";
import type { Command } from "commander";
import { configured, required } from "../configured.ts";
import { command } from "../flags.ts";
import { datasetAt } from "../open-dataset.ts";
import type { SendingFlags } from "../option-flags.ts";
import { fail, note, print } from "../terminal/output.ts";
import { VERSION } from "../version.ts";

type Flags = Pick<ImportRunOptions, "secondPassOf" | "out" | "name"> & SendingFlags & { dataset?: string };

export function importCommand(): Command {
  return command(
    "import",
    "make a run of a JSONL file saved by the authors' harness",
    "aab import results.jsonl --dataset datasets/astroalertbench --out runs/theirs",
    "aab import second.jsonl --dataset datasets/astroalertbench --second-pass-of runs/theirs",
  )
    .argument("<file>", "their JSONL file")
    .option("--dataset <dir>", "a dataset of the manifest that the run used")
    .option("--second-pass-of <run>", "the file is a second pass of the run in this folder")
    .option("--out <dir>", "the run's folder (default: runs/<model>-<identity>)")
    .option("--name <name>", "what tables call the run")
    .option(
      "--config <file>",
      "the dataset and the folder of runs (default: aab.config.json, if there is one)",
    )
    .action(async (file: string, flags: Flags) => {
      const { importRun, loadRun, scoreRun } = await import("@aab/experiments");
      const { settings, context } = await configured("import", flags);
      const result = await importRun({
        ...flags,
        runs: context.runs,
        file,
        dataset: await datasetAt(required("dataset", settings.dataset)),
        toolVersion: VERSION,
      });
      const { name, alerts, replies, complete, outcomes } = scoreRun(loadRun(result.dir));
      print(flags, { ...result, name, alerts, replies, complete, outcomes }, () => [
        `${result.dir}: ${counted(replies, "reply", "replies")} of ${name}, ${outcomes.pending} pending`,
      ]);
      if (result.otherLabels.length > 0)
        note(`The dataset's labels are used. The file has others for ${someOf(result.otherLabels)}.`);
      if (result.tornLine !== null)
        fail(
          `The last line of ${file}, line ${result.tornLine}, is torn (cut off), so its reply is missing. The rest were imported.`,
        );
    });
}
