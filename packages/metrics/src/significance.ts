import binomialCdf from "@stdlib/stats-base-dists-binomial-cdf";
import studentCdf from "@stdlib/stats-base-dists-t-cdf";

/**
 * McNemar's exact two-sided p-value, from the two counts of pairs that disagree. It is 1 when none do.
 *
 * @example mcnemar(10, 0) // 0.001953125
 */
export function mcnemar(onlyFirst: number, onlySecond: number): number {
  if (![onlyFirst, onlySecond].every((count) => Number.isInteger(count) && count >= 0)) {
    throw new RangeError(`McNemar's test takes two counts, not ${onlyFirst} and ${onlySecond}.`);
  }
  if (onlyFirst === onlySecond) return 1;
  return Math.min(1, 2 * binomialCdf(Math.min(onlyFirst, onlySecond), onlyFirst + onlySecond, 0.5));
}

/** The two-sided p-value of Pearson's r over n points. */
export function correlationP(r: number, n: number): number | null {
  if (n < 3) return null;
  return Math.abs(r) >= 1 ? 0 : 2 * studentCdf(-Math.abs(r) * Math.sqrt((n - 2) / (1 - r * r)), n - 2);
}

/** Holm's (1979) adjusted p-values, in the order given. */
export function holm(pValues: readonly number[]): number[] {
  const adjusted = [...pValues];
  let floor = 0;
  [...pValues.entries()]
    .sort(([, a], [, b]) => a - b)
    .forEach(([index, p], smaller) => {
      floor = Math.max(floor, Math.min(1, (pValues.length - smaller) * p));
      adjusted[index] = floor;
    });
  return adjusted;
}
