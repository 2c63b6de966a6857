import { type Proportion, ratio } from "./inference/proportion.ts";
import type { Sample } from "./inference/sample.ts";
import { meanSelfScore, type Scored } from "./record.ts";

/** A reply passes its own review when its three self-scores average this or more. */
export const PASS_MARK = 4;

export interface SelfScore {
  /** MSRS: the mean of each reply's mean of three scores. */
  mean: number | null;
  passRate: Proportion;
}

export function passes(record: Scored): boolean | null {
  const mean = meanSelfScore(record);
  return mean === null ? null : mean >= PASS_MARK;
}

/** Part B, over the replies that give all three scores. */
export function selfScore(sample: Sample<Scored>): SelfScore {
  const passRate = sample.byKind((record) => Number(passes(record) ?? -1))(passes);
  let points = 0;
  for (const record of sample.rows) {
    if (meanSelfScore(record) !== null) for (const score of record.selfScores ?? []) points += score ?? 0;
  }
  return { mean: ratio(points, 3 * passRate.n), passRate };
}
