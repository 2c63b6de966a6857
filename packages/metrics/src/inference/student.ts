import studentCdf from "@stdlib/stats-base-dists-t-cdf";
import { mean } from "../summary.ts";
import { bisect } from "./bisect.ts";
import { type Clustered, FEWEST_CASES, Sample, sumOfProducts } from "./sample.ts";
import { ALPHA } from "./significance.ts";
import { type Interval, Z95 } from "./wilson.ts";

/** A figure over n things, with its 95% interval. */
export interface Measured {
  n: number;
  value: number | null;
  /** Null where the cases are too few, or too alike, to measure their spread. */
  ci95: Interval | null;
}

/** A variance under this is rounding. */
const NO_SPREAD = 1e-20;

/** Turns a variance about the cases' own mean into an unbiased one. */
export const besselFactor = (cases: number): number => cases / (cases - 1);

export const studentP = (t: number, freedom: number): number => 2 * studentCdf(-Math.abs(t), freedom);

/** stdlib's quantiles need Node's `tty`, so this is found by bisection. It holds for two degrees of freedom or more. */
const criticalT = (freedom: number): number => bisect(Z95, 5, (t) => studentP(t, freedom) > ALPHA);

/** The estimate's `skew` lengthens the interval on the side of its long tail (Johnson 1978). */
export function studentInterval(value: number, variance: number, cases: number, skew = 0): Interval | null {
  if (cases < FEWEST_CASES || variance < NO_SPREAD) return null;
  const t = criticalT(cases - 1);
  const reach = (side: number) =>
    (t + (Math.max(0, side * skew) * (2 * t * t + 1)) / 6) * Math.sqrt(variance);
  return [value - reach(-1), value + reach(1)];
}

/** The skewness of an estimate, from each cluster's part in its error. */
export function skewOf(errors: Float64Array): number {
  const squares = errors.map((error) => error * error);
  return sumOfProducts(errors, squares) / sumOfProducts(errors) ** 1.5;
}

/** A mean, with Student's interval from its cluster-robust error. It stays within the bounds of the values. */
export function meanOf<Row extends object>(
  rows: readonly (Row & Clustered)[],
  termOf: (row: Row) => number,
  [least, most]: Interval,
): Measured {
  const [sample, n, value] = [new Sample<Row>(rows), rows.length, mean(rows.map(termOf))];
  if (value === null) return { n, value, ci95: null };
  const [errors, cases] = [sample.totals((row) => (termOf(row) - value) / n), sample.cases()];
  const ci95 = studentInterval(value, besselFactor(cases) * sumOfProducts(errors), cases);
  return { n, value, ci95: ci95 && [Math.max(least, ci95[0]), Math.min(most, ci95[1])] };
}
