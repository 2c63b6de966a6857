// How the audit bounds its work on a large set.
import type { Random } from "@aab/metrics";
import { FOLDS, shuffled } from "./cross-validation.ts";

/** A set of up to this many labelled alerts is audited in full. */
export const MOST_IN_FULL = 5000;

/** How many rows each tree of a forest draws, at most: as many as in the largest set that is audited in full. */
export function mostDrawsFor(alerts: number): number {
  return alerts > MOST_IN_FULL ? (MOST_IN_FULL * (FOLDS - 1)) / FOLDS : Number.POSITIVE_INFINITY;
}

/** The rows whose montages are measured, which costs more than any forest. */
export function rowsToMeasure(alerts: number, random: Random): Set<number> {
  const rows = Array.from({ length: alerts }, (_, row) => row);
  return new Set(alerts > MOST_IN_FULL ? shuffled(rows, random).slice(0, MOST_IN_FULL) : rows);
}
