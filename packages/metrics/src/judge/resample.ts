import type { BootstrapOptions } from "../compare.ts";
import type { Interval } from "../proportion.ts";
import { randomBelow, seededRandom } from "../random.ts";
import { quantile } from "../summary.ts";

/** A figure over n things, with its 95% interval. */
export interface Measured {
  n: number;
  value: number | null;
  /** Null with under five things to resample. */
  ci95: Interval | null;
}

const FEWEST_UNITS = 5;

/** The rows of one unit, such as an alert, as the numbers that they add to a set of totals. */
export type Totals = readonly number[];

/**
 * A figure that is a function of totals, with the percentile bootstrap interval from resampling whole units.
 * A resample for which the figure is undefined is passed over.
 */
export function measure(
  n: number,
  units: readonly Totals[],
  figureOf: (totals: Float64Array) => number | null,
  { seed = 1, resamples = 5000 }: BootstrapOptions,
): Measured {
  // In an order of their own, and without their zeros, of which counts by grade are mostly made.
  const sorted = units
    .map((unit) => ({ key: unit.join(), terms: unit.flatMap((term, at) => (term === 0 ? [] : [at, term])) }))
    .sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)))
    .map(({ terms }) => Float64Array.from(terms));
  const totals = new Float64Array(units[0]?.length ?? 0);
  const figureFor = (pick: (draw: number) => number) => {
    totals.fill(0);
    for (let draw = 0; draw < sorted.length; draw++) {
      const terms = sorted[pick(draw)] as Float64Array;
      for (let at = 0; at < terms.length; at += 2)
        (totals[terms[at] as number] as number) += terms[at + 1] as number;
    }
    return figureOf(totals);
  };
  const value = units.length === 0 ? null : figureFor((draw) => draw);
  if (value === null || units.length < FEWEST_UNITS) return { n, value, ci95: null };

  const random = seededRandom(seed);
  const figures = Float64Array.from(
    Array.from({ length: resamples }, () => figureFor(() => randomBelow(random, sorted.length))).filter(
      (figure) => figure !== null,
    ),
  ).sort();
  const [low, high] = [quantile(figures, 0.025) ?? value, quantile(figures, 0.975) ?? value];
  return { n, value, ci95: [Math.min(value, low), Math.max(value, high)] };
}

/** The mean of values that come in units. */
export function measureMean(units: readonly (readonly number[])[], options: BootstrapOptions): Measured {
  const filled = units.filter(({ length }) => length > 0);
  return measure(
    filled.flat().length,
    filled.map((values) => [values.length, values.toSorted((a, b) => a - b).reduce((a, b) => a + b)]),
    ([count = 0, total = 0]) => total / count,
    options,
  );
}
