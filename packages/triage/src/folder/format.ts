import { crc32 } from "node:zlib";
import {
  ALERT_CLASSES,
  alertDetailsSchema,
  brokerMatchSchema,
  placeSchema,
  surveyNameSchema,
} from "@aab/core";
import * as z from "zod";
import { formatVersionSchema, ORDER_NAMES, probabilitiesSchema } from "../shortlist.ts";
import { screeningSchema } from "./screening.ts";

export const INFO_FILE = "triage.json";
export const DECISIONS_FILE = "decisions.jsonl";
export const UNREADABLE_FILE = "unreadable.jsonl";
/** The fields, light curve and stamps of each alert that could be listed, or is of a saved object. */
export const CANDIDATES_FILE = "candidates.bin";
/** The candidates whose messages a worker has committed. */
export const COMMITTED_FILE = "committed.jsonl";
/** Holds each message of a stream that could not be read. */
export const SET_ASIDE_FOLDER = "set-aside";
/** Holds a run folder for each model and survey. */
export const MODEL_FOLDER = "model";

/** How many alerts have a decision, and the sum of their IDs' checksums. */
const censusSchema = z.object({ alerts: z.int(), sum: z.int() });
export type Census = z.infer<typeof censusSchema>;

/** The options of the last list that the next one takes, unless it is given others. */
const rememberedSchema = z.object({
  site: z.string().optional(),
  /** It counts only until its end. */
  night: z.object({ date: z.string(), end: z.string() }).optional(),
  maxAirmass: z.number().optional(),
  /** Each path is relative to the folder. `words` went before it, as "AGN=" does. */
  known: z.array(z.object({ words: z.string().optional(), path: z.string() })).optional(),
  radius: z.number().optional(),
});
export type Remembered = z.infer<typeof rememberedSchema>;

export const triageInfoSchema = z.object({
  formatVersion: formatVersionSchema,
  screening: screeningSchema,
  /** The folders that this one merges, relative to it. It then keeps no candidates or replies of its own. */
  merges: z.array(z.string()).optional(),
  /** The decisions that were on disk when this file was written. */
  decided: censusSchema.optional(),
  /** The sources that a command began and has not read to their end. */
  unfinished: z.array(z.string()).default([]),
  /** Those that it has. They are unfinished again if a decision is lost. */
  finished: z.array(z.string()).default([]),
  /** The size and date of each large file that was read without a fault, so that resuming can pass it by. */
  wholeFiles: z.record(z.string(), z.string()).default({}),
  /** The model that was asked last, and why it stopped short, if it did. */
  model: z.object({ name: z.string(), stopped: z.string().nullable() }).optional(),
  remembered: rememberedSchema.optional(),
  /** The order that chose what the model was asked about. Version 1 does not store it. */
  askedIn: z.enum(ORDER_NAMES).optional(),
  /** A worker is reading a stream into this folder, or was when it died. */
  onShift: z.literal(true).optional(),
  /** The time, in milliseconds, up to which a worker has used its share of opinions. */
  pacedTo: z.number().optional(),
});
export type TriageInfo = z.infer<typeof triageInfoSchema>;

const alertShape = {
  candid: z.string(),
  oid: z.string(),
  reason: z.string(),
  survey: surveyNameSchema,
  ...placeSchema.shape,
  /** The first stage was trained on this object. */
  trainedOn: z.literal(true).optional(),
  /** On the line that gives an object's fate: all its IDs, and its names in catalogues. */
  ids: z.array(z.string()).optional(),
  names: z.array(z.string()).optional(),
};

const scoreShape = { magnitude: z.number().nullable(), probabilities: probabilitiesSchema };
/** Where the candidates file has it. */
const keptShape = { kept: z.tuple([z.int().nonnegative(), z.int().positive()]).optional() };

/** It is scored and kept too, if its object has been saved. */
const cutSchema = z.object({
  stage: z.literal("cut"),
  ...alertShape,
  cut: z.string(),
  /** It would have failed the real/bogus cut as well. */
  isBogus: z.literal(true).optional(),
  ...z.object(scoreShape).partial().shape,
  ...keptShape,
});

const scoredSchema = z.object({
  stage: z.enum(["scored", "asked", "listed"]),
  ...alertShape,
  ...scoreShape,
  /** It is kept for being so new that the first stage cannot tell it from an asteroid. */
  isDoubtful: z.literal(true).optional(),
  ...keptShape,
});
export type Scored = z.infer<typeof scoredSchema>;
export type Decision = z.infer<typeof cutSchema> | Scored;

export const problemSchema = z.object({
  /** The file or topic. Its problems are forgotten when it is read again. */
  source: z.string(),
  where: z.string(),
  problem: z.string(),
  candid: z.string().optional(),
  oid: z.string().optional(),
});
export type Problem = z.infer<typeof problemSchema>;

/** It only repeats a problem, for an alert whose ID is known. */
const unreadableSchema = z.object({
  stage: z.literal("unreadable"),
  candid: z.string(),
  oid: z.string(),
  reason: z.string(),
});
export type DecisionLine = Decision | z.infer<typeof unreadableSchema>;

/** Covers the values that a list rests on, since a changed digit leaves a line readable. It is stored, so never change it. */
function crcOf(decision: Decision): number {
  const { candid, oid, survey, ra, dec, mjd } = decision;
  const found =
    decision.stage === "cut"
      ? decision.cut
      : [decision.magnitude, ALERT_CLASSES.map((name) => decision.probabilities[name]), decision.kept];
  return crc32(JSON.stringify([candid, oid, survey, ra, dec, mjd, found]));
}

export const withCrc = (line: DecisionLine) =>
  line.stage === "unreadable" ? line : { ...line, crc: crcOf(line) };

const crcShape = { crc: z.int().optional() };
export const decisionLineSchema = z
  .discriminatedUnion("stage", [
    cutSchema.extend(crcShape),
    scoredSchema.extend(crcShape),
    unreadableSchema.extend(crcShape),
  ])
  .refine((line) => line.stage === "unreadable" || line.crc === undefined || line.crc === crcOf(line))
  .transform(({ crc: _, ...line }): DecisionLine => line);

const length = z.int().nonnegative();

/** A line of JSON, which the three stamps follow. */
export const candidateHeadSchema = z.object({
  candid: z.string(),
  /** A second copy of the decision. With it, a CRC-32 follows the stamps. */
  decision: z.discriminatedUnion("stage", [cutSchema, scoredSchema]).optional(),
  metadata: z.record(z.string(), z.union([z.string(), z.number(), z.null()])),
  details: alertDetailsSchema,
  brokerMatches: z.array(brokerMatchSchema).optional(),
  reasons: z.array(z.string()),
  xpos: z.number().nullable(),
  ypos: z.number().nullable(),
  stampBytes: z.object({ science: length, reference: length, difference: length }),
});
