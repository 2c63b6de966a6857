import { basename, resolve } from "node:path";
import { countCell, describeLabels, MISLED_BIAS, tabulate } from "@aab/reporting";
import { type Command, Option } from "commander";
import { addSampleFlags, command, repeatable, type SampleFlags, wholeNumber } from "../../flags.ts";
import { datasetAt } from "../../open-dataset.ts";
import { print } from "../../terminal/output.ts";
import { type BuildFlags, builder, printBuilt, withBar } from "./building.ts";
import { frozenTable } from "./frozen-table.ts";

interface ChoiceFlags {
  exclude?: string[];
  stratum?: string[];
  audit?: string;
  alerts?: string;
}

export function sampleCommand(): Command {
  const sample = builder(
    "sample",
    "draw a seeded, class-balanced part of a dataset, or take strata or listed alerts",
    "aab dataset sample datasets/mine --stratum first,young --per-class 5 --out datasets/early",
  )
    .argument("<dataset>", "a dataset folder")
    .option("--exclude <dataset>", "leave out this dataset's objects; may be repeated", repeatable)
    .option(
      "--stratum <names>",
      "only alerts in any of these, separated by commas: first, young, old, bright, medium, faint, dates-wrong, fields-wrong; repeat it to narrow further",
      repeatable,
    )
    .option("--audit <file>", "a file from aab audit --out, for dates-wrong and fields-wrong")
    .option("--alerts <file>", "only these alerts: a list or table of IDs");
  return addSampleFlags(sample).action(
    async (from: string, flags: BuildFlags & SampleFlags & ChoiceFlags) => {
      const { sampleDataset } = await import("@aab/datasets");
      const exclude = await Promise.all((flags.exclude ?? []).map(datasetAt));
      const strata = flags.stratum?.map((names) => names.split(",").map((name) => name.trim().toLowerCase()));
      const audit =
        flags.audit === undefined ? undefined : (await import("@aab/baselines")).readAudit(flags.audit);
      const drawn = await sampleDataset(await datasetAt(from), { ...flags, exclude, strata, audit });
      await printBuilt(flags, drawn, {}, audit ? [MISLED_BIAS] : []);
    },
  );
}

export function renderCommand(): Command {
  return builder(
    "render",
    "draw a dataset's montages again, as a new dataset",
    "aab dataset render datasets/mine --stretch zscale --scale 4 --out datasets/mine-large",
  )
    .argument("<dataset>", "a dataset that has its FITS stamps")
    .addOption(
      new Option("--stretch <name>", "how pixel values become greys")
        .choices(["percentile", "zscale", "asinh"])
        .default("percentile"),
    )
    .option("--scale <n>", "a whole-number enlargement", wholeNumber(1, 8), 1)
    .action(
      async (
        from: string,
        flags: BuildFlags & { stretch: "percentile" | "zscale" | "asinh"; scale: number },
      ) => {
        const { renderDataset } = await import("@aab/datasets");
        const dataset = await datasetAt(from);
        await printBuilt(
          flags,
          await withBar("drawing", ({ onProgress }) => renderDataset(dataset, { ...flags, onProgress })),
        );
      },
    );
}

export function showCommand(): Command {
  return command(
    "show",
    "print a dataset's counts, and draw a contact sheet",
    "aab dataset show datasets/mine",
  )
    .argument("<dataset>", "a dataset folder")
    .option("--sheet <png>", "the contact sheet's file (default: NAME.sheet.png, in the working folder)")
    .option("--per-class <n>", "montages of each class on the sheet", wholeNumber(1, 200), 5)
    .action(async (dir: string, flags: { sheet?: string; perClass: number; json?: boolean }) => {
      const { datasetSheet, overview } = await import("@aab/datasets");
      const dataset = await datasetAt(dir);
      const [about, png] = [overview(dataset), await datasetSheet(dataset, flags.perClass)];
      const sheet = png && (flags.sheet ?? `${basename(resolve(dir))}.sheet.png`);
      if (png && sheet)
        (await import("@aab/files")).saveOutputs({ path: sheet, data: png, kind: "contact sheet" });
      print(flags, { ...about, sheet }, () => [
        [
          `${about.name}${about.simulated ? " (SIMULATED)" : about.official ? " (the official set)" : ""}, from ${about.source.kind}`,
          `Survey: ${dataset.survey.title}`,
          `Alerts: ${about.alerts}, of ${about.objects} objects; ${about.montages} with a montage, ${about.stamps} with FITS stamps`,
          ...(about.render
            ? [`Drawn with the ${about.render.stretch} stretch at ${about.render.scale}×`]
            : []),
          `Labels: ${about.labelSource === null ? "none" : describeLabels(about)}`,
        ],
        tabulate(
          { id: "classes", title: "Classes" },
          Object.entries({ ...about.classes, "no label": about.unlabelled }),
          [
            { heading: "Class", cell: ([name]) => name },
            { heading: "Alerts", cell: ([, count]) => countCell(count) },
          ],
        ),
        ...(about.evidence ? [frozenTable(about.evidence)] : []),
        ...(sheet ? [`Contact sheet: ${sheet}`] : []),
      ]);
    });
}
