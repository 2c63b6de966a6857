import type { Leak } from "@aab/core";
import { type EvidenceSource, evidenceLines, evidenceSources, hasAny } from "./format.ts";
import { isReleasedAfter, leaksOf, timeOf } from "./reader.ts";
import type { Subject } from "./subject.ts";

export type FrozenSource = EvidenceSource & {
  /** Alerts for which it has a point or a match. */
  found: number;
  /** Alerts that were never looked up in it. */
  lacking: number;
  /** Alerts from before its release. */
  earlier: number;
  /** What a run must allow before it sees any of it. */
  leaks: Leak[];
};

export function frozenSources(dataset: Subject): FrozenSource[] {
  return evidenceSources(dataset.dir).map((source) => {
    const lines = evidenceLines(dataset.dir, source);
    const counts = { found: 0, lacking: 0, earlier: 0 };
    for (const alert of dataset.alerts) {
      const line = lines.of(alert.id);
      if (!line) counts.lacking++;
      else if (hasAny(line)) counts.found++;
      if (isReleasedAfter(source, timeOf(alert))) counts.earlier++;
    }
    return { ...source, ...counts, leaks: leaksOf(source, dataset) };
  });
}
