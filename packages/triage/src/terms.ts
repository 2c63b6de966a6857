// The terms in which a list speaks. This file loads nothing, so that a page and a command's help can use it.
import type { Known } from "@aab/core";

/** IDs this near each other are one object. */
export const SAME_PLACE_ARCSEC = 1.5;

/** What an observer would want to be told of an object, in the order in which it is said. */
export const FLAGS = {
  "variable-for-years": "variable for years",
  erratic: "its light comes and goes",
  "crowded-plane": "crowded, and near the Galactic plane",
  hostless: "no host seen",
  "seen-once": "seen only once",
  "poor-last-alert": "its last alert was poor",
  "poor-image": "the survey flagged its image",
  "possible-asteroid": "may be an unknown asteroid",
};
export type Flag = keyof typeof FLAGS;
export const FLAG_NAMES = Object.keys(FLAGS) as Flag[];

export const ORDER_NAMES = ["bright", "young", "fast", "nuclear", "probability"] as const;
export type OrderName = (typeof ORDER_NAMES)[number];

const SIGNIFICANT_ERRORS = 3;
export const isSignificant = (value: number, error: number) => Math.abs(value) >= SIGNIFICANT_ERRORS * error;

/** Null unless the light curve shows one or the other. A rise with no error shows neither, unless it is a limit. */
export function directionOf({
  rise,
  riseError,
  riseIsLimit,
}: {
  rise: number | null;
  riseError: number | null;
  riseIsLimit: boolean;
}): "rising" | "fading" | null {
  if (!rise) return null;
  if (riseIsLimit) return rise > 0 ? "rising" : null;
  return riseError !== null && isSignificant(rise, riseError) ? (rise > 0 ? "rising" : "fading") : null;
}

export const classifiedAs = (known: readonly Known[]) =>
  known.find(({ classifies }) => classifies)?.type ?? null;

/** Whether a saved object has brightened, faded or been classified since. */
export const hasChanged = (saved: { change: string | null; classifiedAs: string | null }) =>
  saved.change !== null || saved.classifiedAs !== null;
