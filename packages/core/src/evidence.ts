import * as z from "zod";
import type { FluxPoint } from "./alert.ts";

export const EVIDENCE_KINDS = ["lightcurve", "catalogues"] as const;
export type EvidenceKind = (typeof EVIDENCE_KINDS)[number];

/** What gives a label away, or tells the future. Each stays out unless a run allows it. */
export const LEAKS = ["asteroids", "real-bogus", "types", "label-sources", "later-catalogues"] as const;
export type Leak = (typeof LEAKS)[number];

/** A source near an alert. It has no name or position, since a model may know those by heart. */
export const matchSchema = z.object({
  catalogue: z.string(),
  /** In arcsec. Null for a score of the alert itself. */
  distance: z.number().nonnegative().nullable(),
  /** By names that a model can read, with their units, such as `parallax_mas`. */
  values: z.record(z.string(), z.union([z.number(), z.string()])),
});
export type Match = z.infer<typeof matchSchema>;

/** What was known of an alert at `asOfMjd`. The prompt and the tools read the same object. */
export interface Evidence {
  alertMjd: number;
  asOfMjd: number;
  /** In order of time. */
  lightCurve: FluxPoint[];
  /** Nearest first. */
  matches: Match[];
}

/** How a run uses evidence. */
export const evidenceUseSchema = z.strictObject({
  /** What the prompt shows. */
  context: z.array(z.enum(EVIDENCE_KINDS)),
  /** With tools: the most replies that a model may give, its answer included. */
  turns: z.int().min(2).optional(),
  /** Days after the alert. */
  horizon: z.number().nonnegative(),
  allow: z.array(z.enum(LEAKS)),
  /** Some alerts have no time of their own, so their light curves are timed from the object's first detection. */
  fromFirstDetection: z.literal(true).optional(),
  /** Stands for the evidence, as it is after the cut, of every alert in the dataset. */
  hash: z.string(),
  /** With a horizon: that hash at a horizon of 0, and the frozen sources of later points. */
  waited: z.strictObject({ hashAtAlert: z.string(), sources: z.array(z.string()) }).optional(),
});
export type EvidenceUse = z.infer<typeof evidenceUseSchema>;

/** The kinds of evidence that can reach the model. */
export function kindsUsed({
  context,
  turns,
}: Pick<EvidenceUse, "context" | "turns">): readonly EvidenceKind[] {
  return turns === undefined ? context : EVIDENCE_KINDS;
}

export function evidenceMarks({ context, turns, horizon, allow, fromFirstDetection }: EvidenceUse): string[] {
  return [
    ...context.map((kind) => (kind === "lightcurve" ? "light curve" : kind)),
    ...(turns === undefined ? [] : [turns === DEFAULT_TURNS ? "tools" : `tools, ${turns} turns`]),
    ...(horizon > 0 ? [`+${horizon} d`] : []),
    ...(fromFirstDetection ? ["from first detection"] : []),
    ...allow.map((leak) => `leaks ${leak}`),
  ];
}

export const DEFAULT_TURNS = 6;

/** A survey's limits are five times the noise. */
export const LIMIT_IN_ERRORS = 5;
