import type { Command } from "commander";
import { addMatchFlags, type LabelFlags } from "../../label-flags.ts";
import { datasetAt } from "../../open-dataset.ts";
import { type BuildFlags, builder, printBuilt, withBar } from "./building.ts";

export function labelCommand(): Command {
  const label = builder(
    "label",
    "copy a dataset with labels from spectra and catalogues",
    "aab dataset label datasets/mine bts.csv gcvs.parquet AGN=quasars.csv --out datasets/labelled",
  )
    .argument("<dataset>", "a dataset folder, or astroalertbench for the official set")
    .argument(
      "<tables...>",
      "CSV, FITS, VOTable or Parquet, with IDs or positions; CLASS=path gives a whole table's class",
    )
    .option("--label-source <text>", "who or what made the labels (default: the tables' names)");
  return addMatchFlags(label).action(
    async (from: string, tables: string[], flags: BuildFlags & LabelFlags & { labelSource?: string }) => {
      const { labelDataset } = await import("@aab/datasets");
      const { labellingBlocks } = await import("../../terminal/labelling.ts");
      const original = await datasetAt(from);
      const { dataset, ...result } = await withBar("copying", ({ onProgress }) =>
        labelDataset(original, { ...flags, tables, onProgress }),
      );
      const { checked, agree } = result.earlierLabels;
      await printBuilt(flags, dataset, result, [
        ...labellingBlocks(result.labelling),
        ...(checked > 0
          ? [`Earlier labels that could be checked: ${checked}, of which ${agree} agree.`]
          : []),
      ]);
    },
  );
}
