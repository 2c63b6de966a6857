import { alertClassSchema, LEAKS, shareSchema as share, surveyNameSchema } from "@aab/core";
import { readVersioned } from "@aab/files";
import * as z from "zod";

/** The newest version. An audit is stored under the oldest that can express it. */
export const AUDIT_FORMAT_VERSION = 2;

export const auditSchema = z.object({
  formatVersion: z.int().min(1).max(AUDIT_FORMAT_VERSION),
  kind: z.literal("audit"),
  dataset: z.object({
    name: z.string(),
    simulated: z.boolean(),
    inputsHash: z.string(),
    labelsHash: z.string(),
    /** ZTF, if absent. */
    survey: surveyNameSchema.optional(),
  }),
  seed: z.int(),
  /** The labels were shuffled first, so every classifier should be at chance. */
  shuffled: z.boolean(),
  alerts: z.int(),
  unlabelled: z.int(),
  /** The accuracy of always naming the largest class. */
  chance: z.number(),
  /** Cross-validated accuracies. */
  shortcuts: z.object({
    metadata: share,
    dates: share,
    tree: share,
    pixels: share.nullable(),
    /** These two are absent where no alert has any. */
    lightCurve: share.optional(),
    catalogues: share.optional(),
  }),
  /** The terms on which the evidence was read, and how many alerts have a light curve and a match. */
  evidence: z
    .object({ horizon: z.number(), allow: z.array(z.enum(LEAKS)), lightCurves: z.int(), matched: z.int() })
    .optional(),
  /** The shallow tree, grown on every alert. */
  rules: z.array(z.object({ when: z.string(), label: alertClassSchema, alerts: z.int(), right: z.int() })),
  classes: z.array(
    z.object({
      label: alertClassSchema,
      alerts: z.int(),
      /** Nights of first detection. */
      nights: z.int(),
      /** Nights of the alerts themselves, where every alert has its time. */
      alertNights: z.int().optional(),
      medianDeltajd: z.number().nullable(),
      idPrefixes: z.record(z.string(), z.int()),
    }),
  ),
  /** Alerts beyond the first with the same object, the same fields, or the same montage. */
  duplicates: z.object({ objects: z.int(), fields: z.int(), montages: z.int() }),
  /** For each field that some alert lacks, how many lack it. */
  missing: z.array(z.object({ field: z.string(), absent: z.int(), unmeasured: z.int() })),
  findings: z.array(z.string()),
  /** What the forests on the dates and on the fields said of each alert while it was held out. Absent if shuffled. */
  predictions: z
    .array(
      z.object({
        id: z.string(),
        label: alertClassSchema,
        dates: alertClassSchema,
        metadata: alertClassSchema,
      }),
    )
    .optional(),
});
export type Audit = z.infer<typeof auditSchema>;

export function readAudit(path: string): Audit {
  return readVersioned(path, AUDIT_FORMAT_VERSION, auditSchema);
}
