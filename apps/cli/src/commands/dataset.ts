import { counted, someOf } from "@aab/core";
import type { Dataset } from "@aab/datasets/folder";
import { Command } from "commander";
import { command, wholeNumber, withExample } from "../flags.ts";
import { fail, note, print } from "../terminal/output.ts";

interface BuildFlags {
  out: string;
  name?: string;
  json?: boolean;
}

function builder(name: string, description: string, example: string): Command {
  return command(name, description, example)
    .requiredOption("--out <dir>", "the dataset's folder")
    .option("--name <name>", "what reports call it (default: the folder's name)");
}

function printBuilt(flags: BuildFlags, { dir, info, alerts }: Dataset, more: object = {}): void {
  const unlabelled = alerts.filter(({ label }) => label === null).length;
  print(flags, { dir, ...info, unlabelled, ...more }, () => [
    `${dir}: ${counted(info.alerts, info.simulated ? "simulated alert" : "alert")}, ${unlabelled} without a label`,
  ]);
}

function importCommand(): Command {
  return builder(
    "import",
    "make a dataset of ZTF Avro packets",
    "aab dataset import packets/ --labels labels.csv --out datasets/mine",
  )
    .argument("<path>", "a packet, or a folder of them")
    .option("--labels <csv>", "a table with the columns oid, label and, if you like, candid")
    .option("--label-source <text>", "who or what made the labels (default: the file's name)")
    .action(async (path: string, flags: BuildFlags & { labels?: string; labelSource?: string }) => {
      const { importDataset } = await import("@aab/datasets");
      const { dataset, ...result } = await importDataset({
        path,
        ...flags,
        onSkipped: ({ where, problem }) => note(`Skipped ${where}: ${problem}`),
      });
      const { skipped, duplicates, unmatchedLabels } = result;
      printBuilt(flags, dataset, result);
      if (duplicates > 0) note(`Repeats, kept once: ${duplicates}.`);
      if (unmatchedLabels.length > 0) note(`Labels that name no imported alert: ${someOf(unmatchedLabels)}.`);
      if (skipped.length > 0)
        fail(
          `${skipped.length} skipped, named above; the rest were kept. Replace or remove them and import again.`,
        );
    });
}

function simulateCommand(): Command {
  return builder(
    "simulate",
    "make seeded, simulated alerts of all five classes",
    "aab dataset simulate --count 100 --seed 1 --out datasets/simulated",
  )
    .option("--count <n>", "how many alerts", wholeNumber(1, 1_000_000), 100)
    .option("--seed <n>", "the same seed gives the same alerts", wholeNumber(0), 1)
    .action(async (flags: BuildFlags & { count: number; seed: number }) => {
      const { simulateDataset } = await import("@aab/datasets");
      const { withProgress } = await import("../terminal/progress.ts");
      const dataset = await withProgress((bars) => {
        const update = bars.counter("simulating");
        return simulateDataset({ ...flags, onProgress: (done) => update(done, flags.count) });
      });
      printBuilt(flags, dataset);
    });
}

export function datasetCommand(): Command {
  const dataset = withExample(
    new Command("dataset"),
    "aab dataset simulate --count 100 --out datasets/simulated",
  ).description("build and inspect datasets");
  for (const subcommand of [importCommand, simulateCommand]) dataset.addCommand(subcommand());
  return dataset;
}
