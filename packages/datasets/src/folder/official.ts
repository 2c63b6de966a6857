import { formatField, ZTF } from "@aab/surveys";
import * as z from "zod";
import { hashByAlert } from "../storage/hash-by-alert.ts";
import type { DatasetAlert, DatasetInfo } from "./format.ts";
import type { Dataset } from "./open.ts";

export const OFFICIAL_NAME = "astroalertbench";
export const OFFICIAL_REPO = "AnonymousUser16384/AstroAlertBench";
export const ALERCE_LABELS = "model-labelled by ALeRCE's stamp classifier";

const OFFICIAL_SIZE = 1500;
/** `contentHash` of the authors' manifest_benchmark_final.csv. */
const OFFICIAL_HASH = "692c3dd7592a6ba5bf947c3521b8e9fd270a8434274ef9cb79746f0e10c55d5d";

type Content = Pick<DatasetAlert, "oid" | "label" | "metadata">;

/** Each object with its label and its fields as a model sees them, so that saving the CSV again changes nothing. */
function contentHash(alerts: readonly Content[]): string {
  return hashByAlert(
    alerts.map(({ oid, label, metadata }) => [
      oid,
      [label, ...ZTF.fields.map((field) => formatField(metadata, field))].join(),
    ]),
  );
}

/** Whether these are the official manifest's objects, labels and fields. */
export function isOfficialContent(alerts: readonly Content[]): boolean {
  return alerts.length === OFFICIAL_SIZE && contentHash(alerts) === OFFICIAL_HASH;
}

const sampleSchema = z.object({
  kind: z.literal("sample"),
  from: z.object({ inputsHash: z.string(), source: z.looseObject({ kind: z.string() }) }),
});

/** Only a pull checks montages against the Hub's hashes. A sample that left nothing out has the same ones. */
function wasPulled({ source, inputsHash }: Pick<DatasetInfo, "source" | "inputsHash">): boolean {
  const from = sampleSchema.safeParse(source).data?.from;
  if (from) return from.inputsHash === inputsHash && wasPulled(from);
  return source.kind === "hub" && source.repo === OFFICIAL_REPO;
}

/** Whether these are the paper's 1,500 alerts, either with no images or with the montages that a pull verified. */
export function isOfficial(dataset: Dataset): boolean {
  const { info } = dataset;
  if (info.render !== null || info.simulated || info.alerts !== OFFICIAL_SIZE) return false;
  if (!isOfficialContent(dataset.alerts)) return false;
  const hasImages = dataset.alerts.some(({ montage }) => montage !== null);
  return !hasImages || (wasPulled(info) && dataset.isIntact());
}
