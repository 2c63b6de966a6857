import { type Interval, Z95 } from "./wilson.ts";

/** k of n. With nothing to divide by, the figures are null. */
export interface Proportion {
  k: number;
  n: number;
  value: number | null;
  /** The binomial standard error, √(p(1−p)/n), or the cluster-robust one if that is larger. */
  se: number | null;
  /** Wilson's 95% interval. */
  ci95: Interval | null;
  /** How many clusters the n fall in. It is absent when each is on its own. */
  clusters?: number | undefined;
}

/** @example proportion(909, 1500).value // 0.606 */
export function proportion(k: number, n: number): Proportion {
  if (!(k >= 0 && k <= n)) throw new RangeError(`A proportion needs 0 ≤ k ≤ n, not ${k} of ${n}.`);
  if (n === 0) return { k, n, value: null, se: null, ci95: null };
  const value = k / n;
  const variance = (value * (1 - value)) / n;
  return { k, n, value, se: Math.sqrt(variance), ci95: wilsonOfTrials(value, n) };
}

/** The textbook form of `wilson`. The two differ in the last digit, which published figures must keep. */
function wilsonOfTrials(p: number, n: number): Interval {
  const shrink = 1 + Z95 ** 2 / n;
  const centre = (p + Z95 ** 2 / (2 * n)) / shrink;
  const half = (Z95 * Math.sqrt((p * (1 - p)) / n + Z95 ** 2 / (4 * n * n))) / shrink;
  return [p === 0 ? 0 : centre - half, p === 1 ? 1 : centre + half];
}

export function ratio(numerator: number, denominator: number): number | null {
  return denominator === 0 ? null : numerator / denominator;
}
