import { basename } from "node:path";
import type { MetadataField } from "@aab/core";
import { BadAlertError, buildDataset, type DatasetBuilder } from "../folder/builder.ts";
import type { Dataset } from "../folder/open.ts";
import { matchLabels, readLabels } from "../table/labels.ts";
import type { Found, Skipped } from "./found.ts";
import { openSource } from "./sources.ts";

export interface ImportOptions {
  /** A packet, a tarball, a manifest CSV, or a folder of packets or of images with their manifest. */
  path: string;
  out: string;
  /** The folder of a manifest's montages or FITS files. */
  images?: string | undefined;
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
  unmatchedLabels: string[];
  absentFields: MetadataField[];
}

/** Adds what a source found, or says why not. Faults of the disk are thrown. */
export async function addFound(
  builder: DatasetBuilder,
  found: Found,
): Promise<"added" | "duplicate" | Skipped> {
  if ("problem" in found) return found;
  try {
    return (await builder.add(found.alert)) ? "added" : "duplicate";
  } catch (error) {
    if (error instanceof BadAlertError) return { where: found.where, problem: error.message };
    throw error;
  }
}

export async function importDataset(options: ImportOptions): Promise<ImportResult> {
  const { path, labels } = options;
  const source = openSource(path, options.images);
  const labelRows = labels === undefined ? null : readLabels(labels);
  const result: Omit<ImportResult, "dataset"> = {
    skipped: [],
    duplicates: 0,
    unmatchedLabels: [],
    absentFields: source.absentFields,
  };

  const dataset = await buildDataset(options.out, async (builder) => {
    for await (const found of source.alerts) {
      const outcome = await addFound(builder, found);
      if (outcome === "duplicate") result.duplicates++;
      if (typeof outcome === "object") {
        result.skipped.push(outcome);
        options.onSkipped?.(outcome);
      }
      options.onProgress?.(builder.alerts.length);
    }
    if (builder.alerts.length === 0) {
      throw new Error(
        result.skipped.length > 0 ? `No alert in ${path} could be imported.` : `${path} holds no alerts.`,
      );
    }
    if (labelRows) {
      const { byId, unmatched } = matchLabels(labelRows, builder.alerts);
      for (const alert of builder.alerts) {
        alert.label = byId.get(alert.id) ?? null;
        delete alert.probability;
      }
      result.unmatchedLabels = unmatched;
    }
    const labelSource = options.labelSource ?? (labels === undefined ? source.labelSource : basename(labels));
    return { name: options.name, source: { kind: source.kind }, simulated: false, labelSource };
  });
  return { dataset, ...result };
}
