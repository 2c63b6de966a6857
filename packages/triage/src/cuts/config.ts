// What a programme looks for, as its config file states it.
import { alertClassSchema, recordOf, validate } from "@aab/core";
import { readJson } from "@aab/files";
import { field, quoted, type Survey } from "@aab/surveys";
import * as z from "zod";
import { BRIGHT_TRANSIENT_CUTS } from "./bright-transients.ts";
import type { Limits, Test } from "./cut.ts";
import { GENERAL_CUTS } from "./general.ts";

/** In the order in which they are tried. Those that may have to decode a history come last. */
const CUTS = { ...GENERAL_CUTS, ...BRIGHT_TRANSIENT_CUTS };
type CutName = keyof typeof CUTS;
const CUT_NAMES = Object.keys(CUTS) as CutName[];

type Choices = Partial<Record<CutName, boolean | Limits>>;

const PRESET_NAMES = ["supernovae", "bts", "none"] as const;
const PRESETS: Record<(typeof PRESET_NAMES)[number], Choices> = {
  supernovae: { negative: true, "real-bogus": true, asteroid: true, star: true, "old-gaia-source": true },
  bts: {
    negative: true,
    "real-bogus": { drb: 0, rb: 0.2, rbWithoutDrb: 0 },
    asteroid: { arcsec: 15 },
    star: { arcsec: 2 },
    "old-gaia-source": true,
    faint: { magnitude: 19 },
    "galactic-plane": true,
    young: true,
    ...recordOf(Object.keys(BRIGHT_TRANSIENT_CUTS), () => true),
  },
  none: {},
};

const DEFAULT_TARGET = "SN";

const SCORES = ["drb", "rb", "rbWithoutDrb", "reliability", "starScore"];
const limitSchema = (name: string) => (SCORES.includes(name) ? z.number().min(0).max(1) : z.number().min(0));
const choiceSchema = (name: CutName) =>
  z.union([z.boolean(), z.strictObject(recordOf(Object.keys(CUTS[name].limits), limitSchema)).partial()]);

const fieldCutSchema = z
  .strictObject({ field: z.string().min(1), under: z.number().optional(), over: z.number().optional() })
  .refine(({ under, over }) => (under ?? over) !== undefined, "give under or over")
  .refine(
    ({ under = -Infinity, over = Infinity }) => under <= over,
    "with under above over, it would cut every alert",
  );

/** It fills in no default, so that a folder can keep what its user chose apart from what a release supplied. */
export const triageConfigSchema = z
  .strictObject({
    preset: z.enum(PRESET_NAMES),
    cuts: z.strictObject(recordOf(CUT_NAMES, choiceSchema)).partial(),
    /** Cuts of the user's own, each on one of the detection's fields. */
    fieldCuts: z.array(fieldCutSchema),
    target: alertClassSchema,
    /** An alert that is less likely than this to be of the target class is never listed. */
    minProbability: z.number().min(0).max(1),
    classMix: z.partialRecord(alertClassSchema, z.number().nonnegative()),
  })
  .partial()
  .refine(({ classMix, target = DEFAULT_TARGET }) => !classMix || classMix[target], {
    path: ["classMix"],
    message: "give the target class a share, or nothing could be listed",
  });
export type TriageConfig = z.infer<typeof triageConfigSchema>;

export function programmeOf(config: TriageConfig) {
  const given = validate(triageConfigSchema, config, "The triage config");
  const {
    preset = "supernovae",
    cuts = {},
    fieldCuts = [],
    target = DEFAULT_TARGET,
    minProbability = 0.2,
  } = given;
  return { preset, cuts, fieldCuts, target, minProbability, classMix: given.classMix };
}
export type Programme = ReturnType<typeof programmeOf>;

export const readTriageConfig = (path: string): TriageConfig => readJson(path, triageConfigSchema);

export interface NamedCut {
  name: string;
  rule: string;
  /** Null for a survey that lacks what it reads. */
  testFor(survey: Survey): Test | null;
}

function fieldCut({ field: name, under, over }: Programme["fieldCuts"][number]): NamedCut {
  const bounds = [under !== undefined && `under ${under}`, over !== undefined && `over ${over}`];
  const rule = `${name} ${bounds.filter(Boolean).join(" or ")}`;
  const testFor = ({ noMeasurement }: Survey): Test => {
    const value = field(name, noMeasurement);
    return (alert) =>
      (value.of(alert) < (under ?? Number.NaN) || value.of(alert) > (over ?? Number.NaN)) &&
      quoted(alert, value);
  };
  return { name: rule, rule, testFor };
}

export function cutsOf({ preset, cuts, fieldCuts }: Programme): NamedCut[] {
  const limitsIn = (choice: unknown) => (typeof choice === "object" ? choice : {}) as Limits;
  const named = CUT_NAMES.filter((name) => cuts[name] ?? PRESETS[preset][name]).map((name): NamedCut => {
    const { limits: usual, rule, testFor } = CUTS[name];
    const limits = { ...usual, ...limitsIn(PRESETS[preset][name]), ...limitsIn(cuts[name]) };
    return { name, rule: rule(limits), testFor: ({ signs }) => testFor(signs, limits) };
  });
  return [...named, ...new Map(fieldCuts.map(fieldCut).map((cut) => [cut.name, cut])).values()];
}

/** A sentence for each of these surveys whose alerts pass some cut untested. */
export function idleCutsOf(config: TriageConfig, surveys: readonly Survey[]): string[] {
  const cuts = cutsOf(programmeOf(config));
  return surveys.flatMap((survey) => {
    const idle = cuts.flatMap(({ name, testFor }) => (testFor(survey) ? [] : name));
    return idle.length > 0
      ? `Not applied to ${survey.title}'s alerts, which lack what the cut reads: ${idle.join(", ")}.`
      : [];
  });
}
