// Which keys of a config a step applies, which hold already, and which it refuses.
import { isDeepStrictEqual } from "node:util";
import { DEFAULT_TURNS } from "@aab/core";
import type { Run } from "@aab/runner/folder";
import { configSchema, keysOf, modelEntrySchema, type Step, TAKES } from "../options.ts";

export type Settings = Record<string, unknown>;

const CONFIG_KEYS: string[] = keysOf(configSchema.shape, modelEntrySchema.shape).filter(
  (key) => key !== "model",
);

/** The settings with which a run was asked, as far as it records them. */
export function settingsOf({ info, plan }: Run): Settings {
  const { named, model, decoding, variant } = info;
  const { evidence } = variant;
  return {
    name: named?.as,
    modelId: model.id,
    server: decoding.server,
    reasoning: decoding.reasoning,
    maxTokens: decoding.maxTokens,
    temperature: decoding.temperature ?? "none",
    blind: variant.blind,
    without: variant.without,
    confidence: variant.confidence,
    structured: Boolean(variant.structured),
    shots: variant.shots?.perClass,
    context: evidence?.context ?? [],
    tools: evidence?.turns !== undefined,
    maxTurns: evidence?.turns ?? DEFAULT_TURNS,
    horizon: evidence?.horizon ?? 0,
    allow: evidence?.allow ?? [],
    repeats: plan.reduce((most, { repeats }) => Math.max(most, repeats), 1),
  };
}

const unordered = (value: unknown) => (Array.isArray(value) ? new Set(value) : value);
export const isSame = (a: unknown, b: unknown): boolean => isDeepStrictEqual(unordered(a), unordered(b));

/** Whether a setting needs nothing of a step: the run that the step follows was asked so, or it only switches something off. */
export function holdsAlready(key: string, value: unknown, run?: Run): boolean {
  if (run) {
    const { model, variant } = run.info;
    const asked = settingsOf(run);
    if (key in asked) return isSame(asked[key], value);
    if (key === "limit") return run.plan.length <= Number(value);
    // A run keeps what was in these files, and not where they were.
    if (key === "prompt") return variant.ownPrompt !== undefined;
    if (key === "shotsFrom" || key === "shotNotes") return variant.shots !== null;
    if (key === "provider") return model.provider !== null;
  }
  return key === "$schema" || value === false || isSame(value, []) || isSame(value, [{}]);
}

export const takes = (step: Step, key: string) => (TAKES[step] as string[]).includes(key);

const isTaken = (step: Step, key: string) => takes(step, key) || !CONFIG_KEYS.includes(key);

/** One step's part of a suite's entry. */
export const partFor = <Given extends object>(step: Step, entry: Given) =>
  Object.fromEntries(Object.entries(entry).filter(([key]) => isTaken(step, key))) as Given;

export const quoted = (keys: readonly string[]): string => keys.map((key) => `"${key}"`).join(", ");

/** For a program that hands a step a config's keys. `run` is the run that the step follows. */
export function refuseUntaken(step: Step, settings: object, run?: Run): void {
  const untaken = Object.entries(settings).flatMap(([key, value]) =>
    value === undefined || isTaken(step, key) || holdsAlready(key, value, run) ? [] : key,
  );
  if (untaken.length > 0)
    throw new Error(
      `One ${step} cannot apply ${quoted(untaken)}. Leave that out of its settings, or give the whole config to runSuite.`,
    );
}
