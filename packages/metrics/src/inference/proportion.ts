import { type Interval, wilson } from "./wilson.ts";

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
  return { k, n, value, se: Math.sqrt(variance), ci95: wilson({ value, variance, cases: n }) };
}

export function ratio(numerator: number, denominator: number): number | null {
  return denominator === 0 ? null : numerator / denominator;
}
