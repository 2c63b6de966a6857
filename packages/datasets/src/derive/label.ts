import { realpathSync } from "node:fs";
import { type CatalogueOptions, crossMatch, type Labelling, requireLabels } from "@aab/catalogues";
import { counted, someOf } from "@aab/core";
import { type BuildOptions, buildDataset } from "../folder/builder.ts";
import { labelKindOf } from "../folder/label-kind.ts";
import { type Dataset, isDataset, openDataset } from "../folder/open.ts";
import { sightingOf, withLabel } from "../label/alerts.ts";
import { openTables } from "../label/label-files.ts";
import { provenance, withStamps } from "./copy.ts";

export interface LabelOptions extends BuildOptions, CatalogueOptions {
  /** Paths, each of which may have words before it, as in AGN,spectra=quasars.csv. */
  tables: readonly string[];
  /** Who or what made the labels. Defaults to the tables' names. */
  labelSource?: string | undefined;
}

/** A copy of a dataset with labels from tables. Its `inputsHash` is the same, so the original's runs fit it. */
export async function labelDataset(dataset: Dataset, options: LabelOptions) {
  const { out, onProgress } = options;
  const catalogues = await openTables(options.tables, options);
  dataset.verify();
  const match = requireLabels(await crossMatch(catalogues, dataset.alerts.map(sightingOf)));
  if (isDataset(out)) refuseToReplaceLabels(openDataset(out), match);
  const isInPlace = isDataset(out) && realpathSync(out) === realpathSync(dataset.dir);
  const wasClassifiers = labelKindOf(dataset.info) === "classifier";

  const copy = await buildDataset(out, async (builder) => {
    for (const alert of dataset.alerts) {
      const classifierLabel = (wasClassifiers && alert.label) || alert.classifierLabel;
      await builder.add({
        ...withStamps(dataset, { ...withLabel(alert, match), classifierLabel }),
        montage: dataset.montage(alert) ?? undefined,
      });
      onProgress?.(builder.size, dataset.alerts.length);
    }
    return {
      ...dataset.info,
      name: options.name ?? (isInPlace ? dataset.info.name : undefined),
      source: isInPlace ? dataset.info.source : { kind: "label", from: provenance(dataset) },
      labelSource: options.labelSource ?? match.labelSource,
      labelKind: match.labelKind,
      labelTables: match.labelTables,
      copiedFrom: dataset,
    };
  });
  // Alerts that had a label and have one now, and how many of them have the same.
  const checked = dataset.alerts.filter(({ id, label }) => label && match.labels.has(id));
  const agree = checked.filter(({ id, label }) => label === match.labels.get(id)).length;
  return { dataset: copy, labelling: match.summary, earlierLabels: { checked: checked.length, agree } };
}

/** A run is scored against its dataset's labels as they are now, so labelling may only add to a folder's. */
function refuseToReplaceLabels(old: Dataset, { labels }: Labelling): void {
  const replaced = old.alerts
    .filter(({ id, label }) => label && label !== labels.get(id))
    .map(({ id }) => id);
  if (replaced.length > 0)
    throw new Error(
      `${old.dir} has ${counted(replaced.length, "label")} that would be changed or lost (${someOf(replaced, 3)}), and the scores of its runs with them. Choose a new folder with \`out\`; its runs can be scored against that too.`,
    );
}
