import type { AlertClass } from "@aab/core/classes";
import { isCorrect, type ScoreRecord, scorable } from "./record.ts";
import { pairedFault } from "./record-faults.ts";

export type IdentifiedRecord = ScoreRecord & { id: string };

/** Each alert's share of right replies: 0 or 1, unless it was asked more than once. */
export type AlertResults = Map<string, { label: AlertClass; right: number; replies: number }>;

export function resultsByAlert(records: readonly IdentifiedRecord[]): AlertResults {
  const results: AlertResults = new Map();
  for (const record of scorable(records, pairedFault)) {
    const result = results.get(record.id) ?? { label: record.label, right: 0, replies: 0 };
    result.right += Number(isCorrect(record));
    result.replies++;
    results.set(record.id, result);
  }
  return results;
}

export interface Pair {
  label: AlertClass;
  first: number;
  second: number;
}

/** The alerts that both runs have a labelled reply for. */
export function pairUp(first: AlertResults, second: AlertResults): Pair[] {
  const pairs: Pair[] = [];
  for (const [id, a] of first) {
    const b = second.get(id);
    if (b && a.label !== b.label)
      throw new RangeError(`The runs label ${id} differently: ${a.label} and ${b.label}.`);
    if (b) pairs.push({ label: a.label, first: a.right / a.replies, second: b.right / b.replies });
  }
  return pairs;
}

export function discordant(pairs: readonly Pair[]): { onlyFirst: number; onlySecond: number } {
  return {
    onlyFirst: pairs.filter(({ first, second }) => first > second).length,
    onlySecond: pairs.filter(({ first, second }) => second > first).length,
  };
}
