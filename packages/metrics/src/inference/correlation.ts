import { linearFit } from "../fit.ts";
import { mean, squaredDeviations } from "../summary.ts";
import { type Clustered, FEWEST_CASES, Sample, sumOfProducts } from "./sample.ts";
import { type Measured, studentInterval, studentP } from "./student.ts";

export interface Point extends Clustered {
  x: number;
  y: number;
}

/** Pearson's r, with an interval and a test from the cluster-robust error of Fisher's z. */
export function correlation(points: readonly Point[]): Measured & { p: number | null } {
  const sorted = points.toSorted((a, b) => a.x - b.x || a.y - b.y);
  const [sample, { n, r }] = [new Sample(sorted), linearFit(sorted)];
  const cases = sample.cases();
  // Any two points lie on a line.
  if (r === null || cases < FEWEST_CASES || Math.abs(r) > 1 - 1e-12)
    return { n, value: n < 3 ? null : r, ci95: null, p: null };
  const standardised = (axis: "x" | "y") => {
    const values = sorted.map((point) => point[axis]);
    const [centre, spread] = [Number(mean(values)), Math.sqrt(squaredDeviations(values) / n)];
    return (point: Point) => (point[axis] - centre) / spread;
  };
  const [xOf, yOf] = [standardised("x"), standardised("y")];
  const errors = sample.totals((point) => {
    const [x, y] = [xOf(point), yOf(point)];
    return (x * y - (r * (x * x + y * y)) / 2) / (1 - r * r) / n;
  });
  const variance = Math.max(1 / (n - 3), (sumOfProducts(errors) * cases) / (cases - 3));
  const [low = 0, high = 0] = studentInterval(Math.atanh(r), variance, cases) ?? [];
  const p = studentP(Math.atanh(r) / Math.sqrt(variance), cases - 1);
  return { n, value: r, ci95: [Math.tanh(low), Math.tanh(high)], p };
}
