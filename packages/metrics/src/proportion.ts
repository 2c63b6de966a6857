export type Interval = [low: number, high: number];

/** k of n. With nothing to divide by, the figures are null. */
export interface Proportion {
  k: number;
  n: number;
  value: number | null;
  /** The binomial standard error, √(p(1−p)/n). */
  se: number | null;
  /** Wilson's 95% interval. */
  ci95: Interval | null;
}

const Z95 = 1.959963984540054;

/**
 * @param effectiveN The number of independent trials that the n are worth, when they are correlated.
 * @example proportion(909, 1500).value // 0.606
 */
export function proportion(k: number, n: number, effectiveN: number = n): Proportion {
  if (!(k >= 0 && k <= n)) throw new RangeError(`A proportion needs 0 ≤ k ≤ n, not ${k} of ${n}.`);
  if (n === 0) return { k, n, value: null, se: null, ci95: null };
  const value = k / n;
  return { k, n, value, se: Math.sqrt((value * (1 - value)) / effectiveN), ci95: wilson(value, effectiveN) };
}

/** Wilson (1927). Unlike p ± 1.96 se, it keeps its width at 0% and 100%. */
function wilson(p: number, n: number): Interval {
  const shrink = 1 + Z95 ** 2 / n;
  const centre = (p + Z95 ** 2 / (2 * n)) / shrink;
  const half = (Z95 * Math.sqrt((p * (1 - p)) / n + Z95 ** 2 / (4 * n * n))) / shrink;
  return [p === 0 ? 0 : centre - half, p === 1 ? 1 : centre + half];
}

export function ratio(numerator: number, denominator: number): number | null {
  return denominator === 0 ? null : numerator / denominator;
}
