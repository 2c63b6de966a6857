import { counted, OUR_PROTOCOL, someOf, UNKNOWN_PROTOCOL } from "@aab/core";
import type { ImportRunOptions } from "@aab/experiments";
import type { Command } from "commander";
import { configured, required } from "../configured.ts";
import { command } from "../flags.ts";
import { datasetAt } from "../open-dataset.ts";
import type { SendingFlags } from "../option-flags.ts";
import { fail, note, print } from "../terminal/output.ts";
import { VERSION } from "../version.ts";

type Flags = Pick<ImportRunOptions, "secondPassOf" | "out" | "name" | "protocol"> &
  SendingFlags & { dataset?: string; shotsFrom?: string };

const ABOUT_UNKNOWN =
  "Its protocol is unknown, so it is ranked with no other run. To declare one, repeat this with --protocol authors for the paper's own prompt, or with a name of your own.";

export function importCommand(): Command {
  return command(
    "import",
    "make a run of anyone's answers: predictions, replies, or a log of Inspect AI",
    "aab import predictions.csv --dataset datasets/mine --name 'Our network'",
    "aab import results.jsonl --dataset datasets/astroalertbench --protocol authors",
    "aab import logs --dataset datasets/mine",
  )
    .argument("<files...>", "a table or JSON with oid or candid, and predicted or text; a log; or a folder")
    .option("--dataset <dir>", "the dataset that was asked about")
    .option(
      "--protocol <text>",
      "authors, for the paper's own prompt, or any name; runs that share it rank together",
    )
    .option("--shots-from <dir>", "for the log of an export with examples: the dataset that they came from")
    .option("--second-pass-of <run>", "the file is a second pass of the run in this folder")
    .option("--out <dir>", "the run's folder (default: runs/<model>-<identity>)")
    .option("--name <name>", "what tables call the run")
    .option(
      "--config <file>",
      "the dataset and the folder of runs (default: aab.config.json, if there is one)",
    )
    .action(async (files: string[], { shotsFrom, ...flags }: Flags) => {
      const { importRun, loadRun, scoreRun } = await import("@aab/experiments");
      const { settings, context } = await configured("import", flags);
      const result = await importRun({
        ...flags,
        runs: context.runs,
        file: files,
        shotsFrom: shotsFrom === undefined ? undefined : await datasetAt(shotsFrom),
        dataset: await datasetAt(required("dataset", settings.dataset)),
        toolVersion: VERSION,
      });
      const { name, alerts, replies, complete, outcomes } = scoreRun(loadRun(result.dir));
      print(flags, { ...result, name, alerts, replies, complete, outcomes }, () => [
        `${result.dir}: ${counted(replies, "reply", "replies")} of ${name}, ${outcomes.pending} pending`,
      ]);
      const unread = replies - outcomes.ok;
      if (unread > 0)
        note(
          `${counted(unread, "answer")} of them name${unread === 1 ? "s" : ""} no class, which counts as wrong.`,
        );
      if (result.notOurs) note(`The requests were not found to be ours. ${result.notOurs}`);
      if (result.protocol === OUR_PROTOCOL)
        note("The log's requests were ours, so it is ranked with our runs.");
      if (result.protocol === UNKNOWN_PROTOCOL) note(ABOUT_UNKNOWN);
      if (result.otherLabels.length > 0)
        note(`The dataset's labels are used. The file has others for ${someOf(result.otherLabels)}.`);
      if (result.tornLine !== null)
        fail(
          `The last line of ${files.join(" or ")}, line ${result.tornLine}, is torn (cut off), so its reply is missing. The rest were imported.`,
        );
    });
}
