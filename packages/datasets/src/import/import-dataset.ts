import type { CatalogueOptions, LabelSummary } from "@aab/catalogues";
import type { SurveyName } from "@aab/core";
import { buildDataset } from "../folder/builder.ts";
import { labelKindOf } from "../folder/label-kind.ts";
import type { Dataset } from "../folder/open.ts";
import { sightingOf, withLabel } from "../label/alerts.ts";
import { openLabels } from "../label/label-files.ts";
import { addAll, type Skipped } from "./add-all.ts";
import { openSource, type SourceOptions } from "./sources.ts";

export interface ImportOptions extends SourceOptions, CatalogueOptions {
  out: string;
  /** Takes only this survey's alerts, where a source has several. */
  survey?: SurveyName | undefined;
  /** A label file, a labelled dataset, or catalogues. */
  labels?: string | readonly string[] | undefined;
  /** Who or what made the labels. Defaults to their file's name. */
  labelSource?: string | undefined;
  name?: string | undefined;
  onProgress?: (alerts: number) => void;
  onSkipped?: (skipped: Skipped) => void;
}

export interface ImportResult {
  dataset: Dataset;
  skipped: Skipped[];
  /** Alerts that came more than once, and were kept once. */
  duplicates: number;
  /** Alerts left out by `survey`. */
  otherSurveys: number;
  unmatchedLabels: string[];
  /** How catalogues matched, if the labels came from any. */
  labelling?: LabelSummary;
  absentFields: string[];
}

export async function importDataset(options: ImportOptions): Promise<ImportResult> {
  const { path, labels, survey } = options;
  const source = await openSource(options);
  const labelSet = labels?.length ? await openLabels([labels].flat(), options) : null;
  const result: Omit<ImportResult, "dataset"> = {
    skipped: [],
    duplicates: 0,
    otherSurveys: 0,
    unmatchedLabels: [],
    absentFields: source.absentFields,
  };
  async function* wanted() {
    for await (const found of source.alerts) {
      if (survey && "alert" in found && (found.alert.survey ?? "ztf") !== survey) result.otherSurveys++;
      else yield found;
    }
  }

  const dataset = await buildDataset(options.out, async (builder) => {
    for await (const outcome of addAll(builder, wanted())) {
      if (outcome === "added") options.onProgress?.(builder.size);
      else if (outcome === "duplicate") result.duplicates++;
      else {
        result.skipped.push(outcome);
        options.onSkipped?.(outcome);
      }
    }
    if (builder.size === 0) {
      const what = result.otherSurveys > 0 ? "alerts of that survey" : "alerts";
      throw new Error(
        result.skipped.length > 0 ? `No alert in ${path} could be imported.` : `${path} holds no ${what}.`,
      );
    }
    const about = { name: options.name, source: { kind: source.kind }, simulated: false };
    if (!labelSet) {
      const labelKind = options.labelKind ?? labelKindOf(source);
      return { ...about, labelSource: options.labelSource ?? source.labelSource, labelKind };
    }
    const given = await labelSet([...builder.alerts().map(sightingOf)]);
    result.unmatchedLabels = given.unmatched;
    if (given.summary) result.labelling = given.summary;
    return {
      ...about,
      labelSource: options.labelSource ?? given.labelSource,
      labelKind: given.labelKind,
      labelTables: given.labelTables,
      relabel: (alert) => withLabel(alert, given),
    };
  });
  return { dataset, ...result };
}
