// What a night comes to. The page, the exports and the terminal all read this, and it is stored as shortlist.json.

import {
  alertClassSchema,
  BANDS,
  fluxPointSchema,
  placeSchema,
  RATIONALE_FIELDS,
  surveyNameSchema,
} from "@aab/core";
import { observingSchema, visibilitySchema } from "@aab/sky/shapes";
import * as z from "zod";

export const TRIAGE_FORMAT_VERSION = 1;
export const formatVersionSchema = z.int().min(1).max(TRIAGE_FORMAT_VERSION);
export const SHORTLIST_FILE = "shortlist.json";

export const probabilitiesSchema = z.record(alertClassSchema, z.number().min(0).max(1));

/** A catalogue's row at a target's place, or with its ID. */
const knownSchema = z.object({
  catalogue: z.string(),
  name: z.string().nullable(),
  /** Null if it has been reported, and not classified. */
  type: z.string().nullable(),
  arcsec: z.number().nullable(),
});
export type Known = z.infer<typeof knownSchema>;

/** What a language model said. All of its text is the model's. */
const opinionSchema = z.object({
  /** Null if its reply named no class. */
  class: alertClassSchema.nullable(),
  /** Whether it names the class that is sought. */
  agrees: z.boolean().nullable(),
  rationale: z.record(z.enum(RATIONALE_FIELDS), z.string().nullable()),
  /** The candid of the alert that it saw, if that is not the object's latest. */
  earlierAlert: z.string().optional(),
});
export type Opinion = z.infer<typeof opinionSchema>;

/** An object, as of its latest alert. */
const targetSchema = z.object({
  /** From 1. Null for one that is off the list. */
  rank: z.int().nullable(),
  survey: surveyNameSchema,
  oid: z.string(),
  candid: z.string(),
  ...placeSchema.shape,
  galacticLatitude: z.number(),
  band: z.enum(BANDS).nullable(),
  /** AB, in the difference image. */
  magnitude: z.number().nullable(),
  magnitudeError: z.number().nullable(),
  /** Magnitudes a day, in the alert's band. It is positive while the source brightens. */
  rise: z.number().nullable(),
  /** The rise is from an upper limit, so the true one is at least this. */
  riseIsLimit: z.boolean(),
  /** Days from the first detection to this alert. */
  age: z.number().nullable(),
  detections: z.int(),
  /** Of the class that is sought. */
  probability: z.number(),
  probabilities: probabilitiesSchema,
  /** The first stage's main reasons, as clauses. */
  reasons: z.array(z.string()),
  /** Null if no model has answered. */
  opinion: opinionSchema.nullable(),
  known: z.array(knownSchema),
  visibility: visibilitySchema.nullable(),
  links: z.array(z.object({ broker: z.string(), url: z.string() })),
  lightCurve: z.array(fluxPointSchema),
  /** The standard montage: a PNG, in base64. */
  montage: z.string(),
});
export type Target = z.infer<typeof targetSchema>;

/** Each alert counts once, and `read` is `cut` plus `scored`. `unreadable` counts packets. */
const funnelSchema = z.object({
  read: z.int(),
  unreadable: z.int(),
  cut: z.int(),
  scored: z.int(),
  asked: z.int(),
  listed: z.int(),
});

export const shortlistSchema = z.object({
  formatVersion: formatVersionSchema,
  /** The class that is sought. */
  target: alertClassSchema,
  simulated: z.boolean(),
  /** The first and last alert that was read. Null if there is none. */
  span: z.object({ fromMjd: z.number(), toMjd: z.number() }).nullable(),
  funnel: funnelSchema,
  /** In the order in which they are tried. An alert counts under the first that cuts it. */
  cuts: z.array(z.object({ name: z.string(), rule: z.string(), count: z.int() })),
  /** One sentence for each survey that was read and that some cuts cannot test. */
  idleCuts: z.array(z.string()).optional(),
  /** One sentence for each survey and first stage, on what gave its probabilities and under which class mix. */
  firstStage: z.array(z.string()),
  model: z.object({ name: z.string(), reorders: z.boolean(), spentUsd: z.number() }).nullable(),
  observing: observingSchema.nullable(),
  /** What a reader must know, such as that the model was down. */
  notices: z.array(z.string()),
  /** Best first. */
  shortlist: z.array(targetSchema),
  /** Off the list, though the model takes them for the class that is sought. */
  disputed: z.array(targetSchema),
});
export type Shortlist = z.infer<typeof shortlistSchema>;

/** Each cut, with how many alerts are left after it. */
export function cutsInTurn({ cuts, funnel }: Shortlist) {
  let left = funnel.read;
  return cuts.map((cut) => {
    left -= cut.count;
    return { ...cut, left };
  });
}
