import { type SurveyName, someOf } from "@aab/core";
import { surveyNames } from "@aab/surveys";
import { type Command, Option } from "commander";
import { wholeNumber } from "../../flags.ts";
import { addLabelFlags, type LabelFlags } from "../../label-flags.ts";
import { fail, note } from "../../terminal/output.ts";
import { type BuildFlags, builder, printBuilt, withBar } from "./building.ts";

export function importCommand(): Command {
  const importing = builder(
    "import",
    "make a dataset of ZTF or Rubin packets, FITS files or a manifest",
    "aab dataset import packets/ --labels labels.csv --out datasets/mine",
  )
    .argument(
      "<path>",
      "packets in Avro, Parquet or JSON; a tarball; a manifest CSV; a FITS file; or a folder",
    )
    .option("--images <dir>", "a manifest's montages or FITS files")
    .option("--schemas <dir or url>", "for Confluent's wire format: a folder of schemas, or a registry")
    .addOption(new Option("--survey <name>", "take only this survey's alerts").choices(surveyNames()))
    .option("--label-source <text>", "who or what made the labels (default: the file's name)");
  return addLabelFlags(importing, "a table with the columns oid and label, or a catalogue").action(
    async (path: string, flags: BuildFlags & LabelFlags & { images?: string; labelSource?: string }) => {
      const { importDataset } = await import("@aab/datasets");
      const { dataset, ...result } = await importDataset({
        path,
        ...flags,
        onProgress: (alerts) => alerts > 0 && alerts % 2000 === 0 && note(`${alerts} imported`),
        onSkipped: ({ where, problem }) => note(`Skipped ${where}: ${problem}`),
      });
      const { skipped, duplicates, unmatchedLabels, absentFields } = result;
      const { labellingBlocks } = await import("../../terminal/labelling.ts");
      await printBuilt(flags, dataset, result, result.labelling && labellingBlocks(result.labelling));
      if (absentFields.length > 0)
        note(`Fields with no column, which models will see as N/A: ${absentFields.join(", ")}.`);
      if (result.otherSurveys > 0) note(`Alerts of another survey, left out: ${result.otherSurveys}.`);
      if (duplicates > 0) note(`Repeats, kept once: ${duplicates}.`);
      if (unmatchedLabels.length > 0) note(`Labels that name no imported alert: ${someOf(unmatchedLabels)}.`);
      if (skipped.length > 0)
        fail(
          `${skipped.length} skipped, named above; the rest were kept. Replace or remove them and import again.`,
        );
    },
  );
}

export function simulateCommand(): Command {
  return builder(
    "simulate",
    "make seeded, simulated alerts of all five classes",
    "aab dataset simulate --count 100 --seed 1 --out datasets/simulated",
  )
    .option("--count <n>", "how many alerts", wholeNumber(1, 1_000_000), 100)
    .option("--seed <n>", "the same seed gives the same alerts", wholeNumber(0), 1)
    .addOption(new Option("--survey <name>", "whose alerts to imitate").choices(surveyNames()).default("ztf"))
    .action(async (flags: BuildFlags & { count: number; seed: number; survey: SurveyName }) => {
      const { simulateDataset } = await import("@aab/simulate");
      const dataset = await withBar("simulating", ({ onProgress }) =>
        simulateDataset({ ...flags, onProgress: (done) => onProgress(done, flags.count) }),
      );
      await printBuilt(flags, dataset);
    });
}
