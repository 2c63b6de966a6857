import { alertClassSchema, compareText, identifierSchema, metadataSchema } from "@aab/core";
import { sha256 } from "@aab/core/files";
import * as z from "zod";

export const DATASET_FORMAT_VERSION = 1;
export const INFO_FILE = "dataset.json";
export const ALERTS_FILE = "alerts.jsonl";
export const IMAGE_FOLDERS = ["montages", "stamps"];
/** Holds a dataset while it is being built. A folder is a dataset only once `dataset.json` is there. */
export const WORK_FOLDER = ".unfinished";

// A dataset may come from someone else, and what its paths name is sent to a model.
const pathInFolder = z
  .string()
  .regex(
    /^(montages|stamps)\/[A-Za-z0-9][\w.+-]*$/,
    "must name a file in the dataset's montages/ or stamps/",
  );

export const datasetAlertSchema = z.object({
  id: z.string().regex(/^[A-Za-z0-9][\w.+-]{0,129}$/),
  oid: identifierSchema,
  candid: z.string().regex(/^\d+$/).nullable(),
  label: alertClassSchema.nullable(),
  /** The probability that a classifier gave the label. It is in no hash, and no model sees it. */
  probability: z.number().min(0).max(1).optional(),
  metadata: metadataSchema,
  montage: pathInFolder.nullable(),
  stamps: z
    .object({
      science: pathInFolder,
      reference: pathInFolder,
      difference: pathInFolder,
      xpos: z.number().nullable(),
      ypos: z.number().nullable(),
    })
    .nullable(),
});
export type DatasetAlert = z.infer<typeof datasetAlertSchema>;

export const datasetInfoSchema = z.object({
  formatVersion: z.literal(DATASET_FORMAT_VERSION),
  name: z.string(),
  /** `kind` names the source; the other keys are what it was asked for. */
  source: z.looseObject({ kind: z.string() }),
  simulated: z.boolean(),
  /** How we drew the montages; null when they were supplied, or there are none. */
  render: z
    .object({ stretch: z.enum(["percentile", "zscale", "asinh"]), scale: z.int().positive() })
    .nullable(),
  labelSource: z.string().nullable(),
  alerts: z.int(),
  inputsHash: z.string(),
  labelsHash: z.string(),
});
export type DatasetInfo = z.infer<typeof datasetInfoSchema>;

/** Stands for all that a model can see of one alert. */
export function inputHash(
  { oid, metadata }: Pick<DatasetAlert, "oid" | "metadata">,
  montage: Uint8Array | null,
): string {
  return sha256(JSON.stringify([oid, Object.values(metadata), montage && sha256(montage)]));
}

/** Hashes one value for each alert, whatever the alerts' order. */
export function hashByAlert(values: Iterable<readonly [id: string, value: string | null]>): string {
  return sha256(JSON.stringify([...values].sort(([a], [b]) => compareText(a, b))));
}

export function labelsHash(alerts: readonly Pick<DatasetAlert, "id" | "label">[]): string {
  return hashByAlert(alerts.map(({ id, label }) => [id, label]));
}
