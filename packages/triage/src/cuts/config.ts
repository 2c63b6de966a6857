// What a programme looks for, as its config file states it.
import { alertClassSchema, recordOf, validate } from "@aab/core";
import { readJson } from "@aab/files";
import type { Survey } from "@aab/surveys";
import * as z from "zod";
import { BRIGHT_TRANSIENT_CUTS } from "./bright-transients.ts";
import type { Limits, Test } from "./cut.ts";
import { failing, failingObject, isOfObjects, OBJECT_NUMBERS, ruleOf } from "./fields.ts";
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
  .strictObject({
    field: z.string().min(1),
    under: z.number().optional(),
    over: z.number().optional(),
    is: z.union([z.boolean(), z.number(), z.string()]).optional(),
  })
  .refine(({ under, over, is }) => (under ?? over ?? is) !== undefined, "give under or over, or is")
  .refine(
    (cut) =>
      cut.is === undefined ||
      !isOfObjects(cut) ||
      (!OBJECT_NUMBERS.includes(cut.field) && typeof cut.is === "boolean"),
    "give a measurement under or over, and give a flag is: true or false",
  )
  .refine(
    ({ under = -Infinity, over = Infinity }) => under <= over,
    "with under above over, it would cut every alert",
  );

/** It fills in no default, so that a folder can keep what its user chose apart from what a release supplied. */
export const triageConfigSchema = z
  .strictObject({
    preset: z.enum(PRESET_NAMES),
    cuts: z.strictObject(recordOf(CUT_NAMES, choiceSchema)).partial(),
    /** Cuts of the user's own, each on a field of the detection, or on a measurement or a flag of the object. */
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
type Programme = ReturnType<typeof programmeOf>;

export const readTriageConfig = (path: string): TriageConfig => readJson(path, triageConfigSchema);

interface NamedCut {
  name: string;
  rule: string;
  /** Null for a survey that lacks what it reads. */
  testFor(survey: Survey): Test | null;
}

function fieldCut(cut: Programme["fieldCuts"][number]): NamedCut {
  const testFor =
    ({ noMeasurement }: Survey): Test =>
    ({ fields }) =>
      fields[cut.field] !== noMeasurement && failing(cut, fields[cut.field]);
  return { name: ruleOf(cut), rule: ruleOf(cut), testFor };
}

/** Null if the cut is not made. */
function limitsOf({ preset, cuts }: Programme, name: CutName): Limits | null {
  const limitsIn = (choice: unknown) => (typeof choice === "object" ? choice : {}) as Limits;
  if (!(cuts[name] ?? PRESETS[preset][name])) return null;
  return { ...CUTS[name].limits, ...limitsIn(PRESETS[preset][name]), ...limitsIn(cuts[name]) };
}

/** The cuts on single alerts. */
export function cutsOf(programme: Programme): NamedCut[] {
  const named = CUT_NAMES.flatMap((name): NamedCut | [] => {
    const [{ rule, testFor }, limits] = [CUTS[name], limitsOf(programme, name)];
    return limits ? { name, rule: rule(limits), testFor: ({ signs }) => testFor(signs, limits) } : [];
  });
  const own = programme.fieldCuts.filter((cut) => !isOfObjects(cut)).map(fieldCut);
  return [...named, ...new Map(own.map((cut) => [cut.name, cut])).values()];
}

/** An object's alerts together may show it older than any one of them does, so `old` is tried again here. */
export function objectCutsOf(programme: Programme) {
  const old = limitsOf(programme, "old");
  return [...(old ? [{ field: "age", over: old.days }] : []), ...programme.fieldCuts.filter(isOfObjects)].map(
    (cut) => ({ rule: ruleOf(cut), test: failingObject.bind(null, cut) }),
  );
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
