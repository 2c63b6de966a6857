import { basename } from "node:path";
import type { SurveyName } from "@aab/core";
import { buildDataset } from "../folder/builder.ts";
import type { Dataset } from "../folder/open.ts";
import { matchLabels, readLabels } from "../table/labels.ts";
import { addAll } from "./add-all.ts";
import type { Skipped } from "./found.ts";
import { openSource, type SourceOptions } from "./sources.ts";

export interface ImportOptions extends SourceOptions {
  out: string;
  /** Takes only this survey's alerts, where a source has several. */
  survey?: SurveyName | undefined;
  labels?: string | undefined;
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
  absentFields: string[];
}

export async function importDataset(options: ImportOptions): Promise<ImportResult> {
  const { path, labels, survey } = options;
  const source = openSource(options);
  const labelRows = labels === undefined ? null : readLabels(labels);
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
    const labelSource = options.labelSource ?? (labels === undefined ? source.labelSource : basename(labels));
    if (!labelRows) return { ...about, labelSource };
    const ids = builder.alerts().map(({ id, oid, candid }) => ({ id, oid, candid }));
    const { byId, unmatched } = matchLabels(labelRows, [...ids]);
    result.unmatchedLabels = unmatched;
    return {
      ...about,
      labelSource,
      relabel: (alert) => ({ ...alert, label: byId.get(alert.id) ?? null, probability: undefined }),
    };
  });
  return { dataset, ...result };
}
