import { recordOf } from "@aab/core/classes";
import type { BootstrapOptions } from "../compare.ts";
import type { Interval } from "../proportion.ts";
import { randomBelow, seededRandom } from "../random.ts";
import { quantile, sum } from "../summary.ts";

/** A figure over n things, with its 95% interval. */
export interface Measured {
  n: number;
  value: number | null;
  /** Null with under five things to resample. */
  ci95: Interval | null;
}

export const FEWEST_UNITS = 5;

/** The rows of one unit, such as an alert, as the numbers that they add to a set of totals. */
export type Totals = readonly number[];

/**
 * Figures that are functions of totals, with percentile bootstrap intervals from resampling whole units.
 * A resample for which a figure is undefined is passed over.
 */
export function measure<Name extends string>(
  n: number,
  units: readonly Totals[],
  figures: Record<Name, (totals: Float64Array) => number | null>,
  { seed = 1, resamples = 5000 }: BootstrapOptions,
): Record<Name, Measured> {
  // In an order of their own, and without their zeros, of which counts by grade are mostly made.
  const sorted = units
    .map((unit) => ({ key: unit.join(), terms: unit.flatMap((term, at) => (term === 0 ? [] : [at, term])) }))
    .sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)))
    .map(({ terms }) => Float64Array.from(terms));
  const totalsFor = (pick: (draw: number) => number) => {
    const totals = new Float64Array(units[0]?.length ?? 0);
    for (let draw = 0; draw < sorted.length; draw++) {
      const terms = sorted[pick(draw)] as Float64Array;
      for (let at = 0; at < terms.length; at += 2)
        (totals[terms[at] as number] as number) += terms[at + 1] as number;
    }
    return totals;
  };
  const random = seededRandom(seed);
  const resampled = Array.from({ length: units.length < FEWEST_UNITS ? 0 : resamples }, () =>
    totalsFor(() => randomBelow(random, sorted.length)),
  );
  const whole = totalsFor((draw) => draw);

  return recordOf(Object.keys(figures) as Name[], (name): Measured => {
    const value = units.length === 0 ? null : figures[name](whole);
    const spread = Float64Array.from(resampled.flatMap((totals) => figures[name](totals) ?? [])).sort();
    const [low, high] = [quantile(spread, 0.025), quantile(spread, 0.975)];
    if (value === null || low === null || high === null) return { n, value, ci95: null };
    return { n, value, ci95: [Math.min(value, low), Math.max(value, high)] };
  });
}

/** Means over rows that come in units. */
export function measureMeans<Row, Name extends string>(
  units: readonly (readonly Row[])[],
  valuesOf: Record<Name, (row: Row) => number | null>,
  options: BootstrapOptions,
): Record<Name, Measured> {
  const names = Object.keys(valuesOf) as Name[];
  const totalOf = (rows: readonly Row[], name: Name) =>
    sum(rows.map((row) => Number(valuesOf[name](row))).sort((a, b) => a - b));
  return measure(
    units.flat().length,
    units.map((rows) => [rows.length, ...names.map((name) => totalOf(rows, name))]),
    recordOf(
      names,
      (name) => (totals: Float64Array) => Number(totals[1 + names.indexOf(name)]) / Number(totals[0]),
    ),
    options,
  );
}
