import * as z from "zod";
import { ALERT_CLASSES, BANDS, type PartA } from "./classes.ts";

/** Only the form is checked here. `@aab/surveys` has the list. */
export const surveyNameSchema = z.string().regex(/^[a-z][a-z0-9-]{0,29}$/, "expected a survey's name");
export type SurveyName = string;

/** The fields that a model sees, in the prompt's order. Each survey has its own. Null is absent. */
export type Metadata = Readonly<Record<string, string | number | null>>;

export const alertClassSchema = z.enum(ALERT_CLASSES);

/** What a set of labels rests on. Absent or null where nobody said. */
export const LABEL_KINDS = [
  "classifier",
  "spectra",
  "catalogues",
  "spectra and catalogues",
  "people",
  "simulation",
] as const;
export const labelKindSchema = z.enum(LABEL_KINDS);
export type LabelKind = z.infer<typeof labelKindSchema>;

/** IDs become file names and prompt text, so they hold nothing with a meaning in either. */
export const identifierSchema = z
  .string()
  .regex(
    /^[A-Za-z0-9][A-Za-z0-9._+-]{0,99}$/,
    "use up to 100 letters, digits and . _ + -, a letter or digit first",
  );

/** All that may reach a model. It has no label, path or file name. */
export interface AlertView {
  /** The ID that a model is shown. For Rubin it is the alert's, since the object's marks an asteroid. */
  oid: string;
  metadata: Metadata;
  /** The montage PNG. */
  image: Uint8Array | null;
}

/** Where and when an alert was: degrees (ICRS), and the Modified Julian Date in UTC. */
export const placeSchema = z.object({
  ra: z.number().min(0).max(360),
  dec: z.number().min(-90).max(90),
  mjd: z.number(),
});
export type Place = z.infer<typeof placeSchema>;

const epoch = { mjd: z.number(), band: z.enum(BANDS) };

/** One epoch in the difference images. Fluxes are in µJy, and negative where the source was fainter than its reference. */
export const fluxPointSchema = z.discriminatedUnion("kind", [
  z.object({
    ...epoch,
    kind: z.enum(["detection", "forced"]),
    flux: z.number(),
    error: z.number().nullable(),
  }),
  // Nothing was detected, down to this flux.
  z.object({ ...epoch, kind: z.literal("limit"), limit: z.number() }),
]);
export type FluxPoint = z.infer<typeof fluxPointSchema>;

/** What a packet holds beyond the standard prompt. Some of it gives labels away, so it is no part of an `AlertView`. */
export const alertDetailsSchema = z.object({
  /** In order of time, the alert's own detection included. */
  lightCurve: z.array(fluxPointSchema),
  /** The detection's fields under the survey's own names, with 64-bit IDs as text. */
  fields: z.record(z.string(), z.union([z.number(), z.string(), z.boolean()])),
});
export type AlertDetails = z.infer<typeof alertDetailsSchema>;

export const partASchema = z.object({
  filter_band: z.enum(BANDS).nullable(),
  subtraction_sign: z.enum(["positive", "negative"]).nullable(),
  magpsf: z.number().nullable(),
  sigmapsf: z.number().nullable(),
  ndethist: z.int().nullable(),
  ncovhist: z.int().nullable(),
}) satisfies z.ZodType<PartA>;
