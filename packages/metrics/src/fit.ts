import { studentP } from "./inference/student.ts";
import { mean, squaredDeviations, sum } from "./summary.ts";

export interface LinearFit {
  n: number;
  slope: number | null;
  slopeSe: number | null;
  intercept: number | null;
  /** Pearson's r, and its two-sided p-value. */
  r: number | null;
  p: number | null;
}

function correlationP(r: number, n: number): number | null {
  if (n < 3) return null;
  return Math.abs(r) >= 1 ? 0 : studentP(r * Math.sqrt((n - 2) / (1 - r * r)), n - 2);
}

/** Ordinary least squares of y on x, such as accuracy on MSRS. Points with a null are left out. */
export function linearFit(points: readonly { x: number | null; y: number | null }[]): LinearFit {
  const known = points
    .flatMap(({ x, y }) => (x === null || y === null ? [] : { x, y }))
    .sort((a, b) => a.x - b.x || a.y - b.y);
  const [xs, ys, n] = [known.map(({ x }) => x), known.map(({ y }) => y), known.length];
  const [meanX, meanY, xx, yy] = [mean(xs) ?? 0, mean(ys) ?? 0, squaredDeviations(xs), squaredDeviations(ys)];
  if (xx === 0) return { n, slope: null, slopeSe: null, intercept: null, r: null, p: null };

  const xy = yy === 0 ? 0 : sum(known.map(({ x, y }) => (x - meanX) * (y - meanY)));
  const slope = xy / xx;
  const r = yy === 0 ? null : Math.max(-1, Math.min(1, xy / Math.sqrt(xx) / Math.sqrt(yy)));
  return {
    n,
    slope,
    slopeSe: n > 2 ? Math.sqrt(Math.max(0, yy - slope * xy) / (n - 2) / xx) : null,
    intercept: meanY - slope * meanX,
    r,
    p: r === null ? null : correlationP(r, n),
  };
}
