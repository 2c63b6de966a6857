export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Added in sorted order, so that the input's order cannot change the last digit. */
export function mean(values: readonly number[]): number | null {
  return values.length === 0
    ? null
    : Float64Array.from(values)
        .sort()
        .reduce((total, value) => total + value) / values.length;
}

/** The sum of squared deviations. Exactly 0 for equal values, whatever their rounding. */
export function squaredDeviations(values: readonly number[]): number {
  const centre = mean(values) ?? 0;
  return values.every((value) => value === values[0]) ? 0 : sum(values.map((value) => (value - centre) ** 2));
}

/** Interpolated linearly, as NumPy does. */
function quantile(sorted: ArrayLike<number>, share: number): number | null {
  const position = (sorted.length - 1) * share;
  const [below, above] = [sorted[Math.floor(position)], sorted[Math.ceil(position)]];
  return below === undefined || above === undefined ? null : below + (above - below) * (position % 1);
}

export interface Summary {
  n: number;
  total: number | null;
  mean: number | null;
  median: number | null;
  p95: number | null;
  max: number | null;
}

/** Over the values that are known. */
export function summarise(values: readonly (number | null | undefined)[]): Summary {
  const sorted = Float64Array.from(values.filter((value) => value != null)).sort();
  const n = sorted.length;
  const total = n === 0 ? null : sorted.reduce((sofar, value) => sofar + value);
  return {
    n,
    total,
    mean: total === null ? null : total / n,
    median: quantile(sorted, 0.5),
    p95: quantile(sorted, 0.95),
    max: quantile(sorted, 1),
  };
}
