// What a night comes to. The page, the exports and the terminal all read this, and it is stored as shortlist.json.

import {
  alertClassSchema,
  BANDS,
  fluxPointSchema,
  knownSchema,
  placeSchema,
  RATIONALE_FIELDS,
  surveyNameSchema,
} from "@aab/core";
import { observingSchema, type Visibility, visibilitySchema } from "@aab/sky/shapes";
import * as z from "zod";
import { FLAG_NAMES, ORDER_NAMES } from "./terms.ts";

export * from "./terms.ts";

export const TRIAGE_FORMAT_VERSION = 2;
export const formatVersionSchema = z.int().min(1).max(TRIAGE_FORMAT_VERSION);
export const SHORTLIST_FILE = "shortlist.json";

export const probabilitiesSchema = z.record(alertClassSchema, z.number().min(0).max(1));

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

const band = z.enum(BANDS);
const momentSchema = z.object({ mjd: z.number(), band, magnitude: z.number() });

/** A key that version 1 lacks. */
const added = <Schema extends z.ZodType>(schema: Schema) => schema.nullable().default(null);

/** What an object's light curve gives. Magnitudes are AB, in the difference image. */
const measurementsShape = {
  /** Magnitudes a day. It is positive while the source brightens. */
  rise: z.number().nullable(),
  /** 1σ. Null for a limit. */
  riseError: added(z.number()),
  /** The rise is from an upper limit, so the true one is at least this. */
  riseIsLimit: z.boolean(),
  /** The line whose slope `rise` is. It has this magnitude at `toMjd`. */
  trend: added(z.object({ band, fromMjd: z.number(), toMjd: z.number(), magnitude: z.number() })),
  /** Days from the onset of the present event to the target's alert. */
  age: z.number().nullable(),
  /** The event began before the light curve does, so it is at least this old. */
  ageIsLimit: z.boolean().default(false),
  /** The brightest night of the present event so far. */
  peak: added(momentSchema),
  /** The last image before the onset that showed nothing. */
  lastLimit: added(momentSchema),
  /** The latest g − r. */
  colour: added(z.number()),
  colourError: added(z.number()),
  /** In the light curve. */
  detections: z.int(),
};
export type Measurements = z.infer<z.ZodObject<typeof measurementsShape>>;

/** A point names its survey only if that is not the target's. */
const curvePointSchema = fluxPointSchema.and(z.object({ survey: surveyNameSchema.optional() }));
export type CurvePoint = z.infer<typeof curvePointSchema>;

/** An object. Its survey, candid, place, magnitude and stamps are those of its latest good alert. */
const storedTargetSchema = z.object({
  /** From 1. Null for one that is off the list. */
  rank: z.int().nullable(),
  survey: surveyNameSchema,
  /** The first of `ids`. */
  oid: z.string(),
  /** Every survey's IDs at this place, the first to have had a good alert first. */
  ids: z.array(z.string()).optional(),
  candid: z.string(),
  ...placeSchema.shape,
  galacticLatitude: z.number(),
  band: band.nullable(),
  /** AB, in the difference image. */
  magnitude: z.number().nullable(),
  magnitudeError: z.number().nullable(),
  ...measurementsShape,
  /** The likeliest. A `source` may be a galaxy or a star. */
  host: added(z.enum(["galaxy", "star", "source", "none"])),
  /** From the centre of the likeliest host, in arcsec. */
  hostOffset: added(z.number()),
  /** From `known`, and the peak's absolute magnitude at that redshift. */
  redshift: added(z.number()),
  absoluteMagnitude: added(z.number()),
  flags: z.array(z.enum(FLAG_NAMES)).default([]),
  /** Why it stands where it does in the list's order, in a few words. */
  standing: z.string().default(""),
  /** Its place among all candidates in each order that has it, and why. */
  ranks: z.partialRecord(z.enum(ORDER_NAMES), z.int()).default({}),
  standings: z.partialRecord(z.enum(ORDER_NAMES), z.string()).default({}),
  /** Of the class that is sought. */
  probability: z.number(),
  probabilities: probabilitiesSchema,
  /** Rules of thumb gave those figures. They are no probabilities, and are not to be shown as such. */
  byRules: z.boolean().default(false),
  /** The first stage's main reasons, as clauses. */
  reasons: z.array(z.string()),
  /** Null if no model has answered. */
  opinion: opinionSchema.nullable(),
  known: z.array(knownSchema),
  visibility: visibilitySchema.nullable(),
  links: z.array(z.object({ broker: z.string(), url: z.string() })),
  /** Of all its alerts, in order of time, with one point for each exposure. */
  lightCurve: z.array(curvePointSchema),
  /** The standard montage: a PNG, in base64. */
  montage: z.string(),
});
const targetSchema = storedTargetSchema.transform((target) => ({
  ...target,
  ids: target.ids ?? [target.oid],
}));
export type Target = z.output<typeof targetSchema>;

/** Enough of a target to search, sort and choose it. It takes no reading of its alerts. */
export interface Brief
  extends Pick<
      Target,
      "oid" | "ids" | "candid" | "ra" | "dec" | "mjd" | "band" | "magnitude" | "magnitudeError"
    >,
    Pick<Target, "rise" | "riseError" | "riseIsLimit" | "age" | "ageIsLimit" | "detections">,
    Pick<Target, "rank" | "ranks" | "probability" | "byRules" | "flags" | "known"> {
  opinion: Pick<Opinion, "class" | "agrees"> | null;
  visibility: Pick<Visibility, "bestAirmass" | "hoursUp"> | null;
}

/** What has become of an object since it was saved. */
const savedSchema = z.object({
  oid: z.string(),
  /** Null unless the change is significant. */
  change: z.enum(["brightened", "faded"]).nullable(),
  /** A type that it did not have then. */
  classifiedAs: z.string().nullable(),
  /** Both in words, or else that nothing has changed or been seen. */
  news: z.string(),
});
export type Saved = z.infer<typeof savedSchema>;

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
  order: z.enum(ORDER_NAMES).default("probability"),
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
  /** Off the list for having been saved, with what these alerts show of them. */
  watched: z.array(targetSchema).default([]),
  /** Each object that the choices have saved, those that have changed first. */
  saved: z.array(savedSchema).default([]),
});
export type Shortlist = z.infer<typeof shortlistSchema>;

/** A list, without its targets. */
export type About = Omit<Shortlist, "shortlist" | "disputed" | "watched">;

/** Each cut, with how many alerts are left after it. */
export function cutsInTurn({ cuts, funnel }: About) {
  let left = funnel.read;
  return cuts.map((cut) => {
    left -= cut.count;
    return { ...cut, left };
  });
}
