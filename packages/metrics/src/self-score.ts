import { type Proportion, ratio } from "./proportion.ts";
import { meanSelfScore, type Scored } from "./record.ts";
import type { Sample } from "./sample.ts";

/** A reply passes its own review when its three self-scores average this or more. */
export const PASS_MARK = 4;

export interface SelfScore {
  /** MSRS: the mean of each reply's mean of three scores. */
  mean: number | null;
  passRate: Proportion;
}

/** Part B, over the replies that give all three scores. */
export function selfScore(sample: Sample<Scored>): SelfScore {
  const passes = (record: Scored) => {
    const mean = meanSelfScore(record);
    return mean === null ? null : mean >= PASS_MARK;
  };
  const passRate = sample.byKind((record) => Number(passes(record) ?? -1))(passes);
  let points = 0;
  for (const record of sample.rows) {
    if (meanSelfScore(record) !== null) for (const score of record.selfScores ?? []) points += score ?? 0;
  }
  return { mean: ratio(points, 3 * passRate.n), passRate };
}
