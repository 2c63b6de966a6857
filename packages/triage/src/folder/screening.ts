// What a folder's decisions depend on. The user's part must match for alerts to share a list; a release's part need not.
import { isDeepStrictEqual } from "node:util";
import { alertClassSchema, surveyNameSchema } from "@aab/core";
import * as z from "zod";
import { cutsOf, objectCutsOf, programmeOf, triageConfigSchema } from "../cuts/config.ts";
import { settingsInWords } from "./settings-in-words.ts";

const stageSchema = z.object({ id: z.string(), description: z.string() });
export type StageInfo = z.infer<typeof stageSchema>;

const settingsSchema = z.object({
  /** As given, but with `classMix` in percentages. */
  config: triageConfigSchema,
  /** The ID of a first stage of the user's own, which covers its class mix. */
  classifier: z.string().optional(),
});

const storedSchema = z.object({
  settings: settingsSchema.optional(),
  simulated: z.boolean(),
  /** What the settings came to, in the release that wrote the folder. */
  cuts: z.array(z.object({ name: z.string(), rule: z.string() })),
  target: alertClassSchema,
  minProbability: z.number(),
  firstStage: z.record(surveyNameSchema, stageSchema),
  /** Those of earlier releases that scored some of its alerts. */
  earlierStages: z.record(surveyNameSchema, z.array(stageSchema)).optional(),
});

export const screeningSchema = storedSchema.transform((stored) => ({
  ...stored,
  settings: stored.settings ?? settingsInWords(stored),
}));
export type Screening = z.output<typeof screeningSchema>;

/** In words, the first thing that was chosen otherwise. Both sets of settings are read as this release reads them. */
export function screeningDifference(a: Screening, b: Screening): string | undefined {
  const [ours, theirs] = [a, b].map(({ simulated, settings: { config, classifier } }) => {
    const programme = programmeOf(config);
    return {
      "whether the alerts are simulated": simulated,
      "the cuts": [...cutsOf(programme), ...objectCutsOf(programme)].map(({ rule }) => rule),
      "the class that is sought": programme.target,
      minProbability: programme.minProbability,
      "the classifier or its class mix": classifier ?? programme.classMix,
    } as Record<string, unknown>;
  });
  return Object.keys(ours ?? {}).find((what) => !isDeepStrictEqual(ours?.[what], theirs?.[what]));
}

/** Each cut once, in the first's words, since another release may have had a cut that this one lacks. */
export function cutsAmong(screenings: readonly Screening[]): Screening["cuts"] {
  const all = screenings.flatMap(({ cuts }) => cuts);
  return all.filter(({ name }, at) => all.findIndex((cut) => cut.name === name) === at);
}
