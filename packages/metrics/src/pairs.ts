import type { AlertClass } from "@aab/core/classes";
import type { Pair } from "./inference/paired.ts";
import { isCorrect, type ScoreRecord, scorable } from "./record.ts";
import { pairedFault } from "./record-faults.ts";

export type IdentifiedRecord = ScoreRecord & { id: string };

/** Each alert's share of right replies: 0 or 1, unless it was asked more than once. */
export type AlertResults = Map<
  string,
  { label: AlertClass; cluster: string | undefined; right: number; replies: number }
>;

export function resultsByAlert(records: readonly IdentifiedRecord[]): AlertResults {
  const results: AlertResults = new Map();
  for (const record of scorable(records, pairedFault)) {
    const { id, label, cluster } = record;
    const result = results.get(id) ?? { label, cluster, right: 0, replies: 0 };
    result.right += Number(isCorrect(record));
    result.replies++;
    results.set(id, result);
  }
  return results;
}

/** The alerts that both runs have a labelled reply for. One run's word on an alert's cluster holds for both. */
export function pairUp(first: AlertResults, second: AlertResults): (Pair & { id: string })[] {
  const pairs: (Pair & { id: string })[] = [];
  for (const [id, a] of first) {
    const b = second.get(id);
    if (!b) continue;
    if (a.label !== b.label)
      throw new RangeError(`The runs label ${id} differently: ${a.label} and ${b.label}.`);
    if (a.cluster != null && b.cluster != null && a.cluster !== b.cluster)
      throw new RangeError(`The runs put ${id} in different clusters: ${a.cluster} and ${b.cluster}.`);
    pairs.push({
      id,
      cluster: a.cluster ?? b.cluster,
      first: a.right / a.replies,
      second: b.right / b.replies,
    });
  }
  return pairs;
}
