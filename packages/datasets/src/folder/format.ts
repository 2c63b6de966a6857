import {
  alertClassSchema,
  identifierSchema,
  labelEvidenceSchema,
  labelKindSchema,
  type Metadata,
  placeSchema,
  type SurveyName,
  surveyNameSchema,
} from "@aab/core";
import { sha256 } from "@aab/files";
import type { Survey } from "@aab/surveys";
import * as z from "zod";
import { hashByAlert } from "../storage/hash-by-alert.ts";

/** The newest version. A dataset is stored under the oldest that can express it. */
export const DATASET_FORMAT_VERSION = 2;
export const INFO_FILE = "dataset.json";
export const ALERTS_FILE = "alerts.jsonl";
/** Each packet's light curve and other fields. It is in no hash, and the standard prompt shows none of it. */
export const DETAILS_FILE = "details.jsonl";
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
  /** Why the alert has this label, or none. It is in no hash, and no model sees it. */
  labelEvidence: z.array(labelEvidenceSchema).optional(),
  /** A classifier's label, kept beside one from tables. It is in no hash, and no model sees it. */
  classifierLabel: alertClassSchema.optional(),
  ...placeSchema.partial().shape,
  /** The time that a manifest's rounded candid gives. It serves only for the alert's age: as `mjd` it would move where evidence is cut. */
  candidMjd: z.number().optional(),
  metadata: z.custom<Metadata>(),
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

const alertSchemas = new Map<Survey, z.ZodType<DatasetAlert>>();

/** A line of `alerts.jsonl`, with its survey's fields. */
export function alertSchemaOf(survey: Survey): z.ZodType<DatasetAlert> {
  const schema = alertSchemas.get(survey) ?? datasetAlertSchema.extend({ metadata: survey.metadataSchema });
  alertSchemas.set(survey, schema);
  return schema;
}

export const datasetInfoSchema = z.object({
  formatVersion: z.int().min(1).max(DATASET_FORMAT_VERSION),
  /** ZTF, if absent. */
  survey: surveyNameSchema.optional(),
  name: z.string(),
  /** `kind` names the source; the other keys are what it was asked for. */
  source: z.looseObject({ kind: z.string() }),
  simulated: z.boolean(),
  /** How we drew the montages; null when they were supplied, or there are none. */
  render: z
    .object({ stretch: z.enum(["percentile", "zscale", "asinh"]), scale: z.int().positive() })
    .nullable(),
  labelSource: z.string().nullable(),
  labelKind: labelKindSchema.optional(),
  /** What the tables that made the labels go by: their files' names, catalogues' names and fingerprints. */
  labelTables: z.array(z.string()).optional(),
  alerts: z.int(),
  inputsHash: z.string(),
  labelsHash: z.string(),
});
export type DatasetInfo = z.infer<typeof datasetInfoSchema>;

/** A release that knows only version 1 would take any alert for ZTF's. */
export function surveyKeys(survey: SurveyName = "ztf"): Pick<DatasetInfo, "formatVersion" | "survey"> {
  return survey === "ztf" ? { formatVersion: 1 } : { formatVersion: 2, survey };
}

/** Stands for all that a model can see of one alert. */
export function inputHash(
  { oid, metadata }: Pick<DatasetAlert, "oid" | "metadata">,
  montageHash: string | null,
): string {
  return sha256(JSON.stringify([oid, Object.values(metadata), montageHash]));
}

export function labelsHash(alerts: readonly Pick<DatasetAlert, "id" | "label">[]): string {
  return hashByAlert(alerts.map(({ id, label }) => [id, label]));
}
