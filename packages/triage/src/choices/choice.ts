import { plainText } from "@aab/core";
import { ALERT_CLASSES, BANDS } from "@aab/core/classes";
import * as z from "zod/mini";
import type { Facts } from "./facts.ts";

export const STANCES = ["saved", "rejected", "undecided"] as const;
export type Stance = (typeof STANCES)[number];

export const OID_PATTERN = /^\w[\w.+-]*$/;

const measured = z.nullable(z.number());
/** In milliseconds, up to the year 9999. */
export const timeSchema = z.nullable(z.number().check(z.minimum(1), z.maximum(2.5e14)));
const ids = { oid: z.string().check(z.regex(OID_PATTERN)), candid: z.nullable(z.string()) };

// A key has a default if an earlier release's page stored choices without it.
const factsSchema: z.ZodMiniType<Facts> = z.object({
  ...ids,
  ra: z.number().check(z.minimum(0), z.maximum(360)),
  dec: z.number().check(z.minimum(-90), z.maximum(90)),
  mjd: measured,
  band: z.nullable(z.enum(BANDS)),
  magnitude: measured,
  magnitudeError: measured,
  rise: measured,
  riseIsLimit: z.boolean(),
  age: measured,
  detections: measured,
  simulated: z.boolean(),
  riseError: z._default(measured, null),
  ageIsLimit: z._default(z.boolean(), false),
  classifiedAs: z._default(z.nullable(z.string()), null),
});

/** One person's choice on one ID. An undecided one holds a note, or takes back their own decision. */
export const choiceSchema = z.object({
  /** Empty if its file names nobody. */
  who: z._default(z.string(), ""),
  ...ids,
  decision: z.enum(STANCES),
  label: z.nullable(z.enum(ALERT_CLASSES)),
  /** Null if it has only ever had a note, or if the file does not say. */
  decidedAt: timeSchema,
  /** It overrules what others had decided before. */
  settles: z._default(z.boolean(), false),
  note: z.string(),
  /** Null if nothing says which of two notes is the later. */
  notedAt: z._default(timeSchema, null),
  /** Of the list on which it was decided: the time of the last alert, and the observing night. */
  listMjd: measured,
  night: z._default(z.nullable(z.string()), null),
  /** Null if the file has no position for it. */
  facts: z.nullable(factsSchema),
});
export type Choice = z.infer<typeof choiceSchema>;

export const BLANK = {
  decision: "undecided",
  ...{ label: null, decidedAt: null, settles: false },
  ...{ note: "", notedAt: null, listMjd: null, night: null },
} as const;

export const isBlankChoice = ({ decision, decidedAt, note, notedAt }: Choice) =>
  decision === "undecided" && !decidedAt && !note && !notedAt;

export const changesSchema = z.array(z.object({ put: z.array(choiceSchema), remove: z.array(choiceSchema) }));

/** As a name is kept and compared. */
export const nameOf = (typed: string) => plainText(typed).normalize().replace(/\s+/g, " ").trim();
