import type { Panel, Stamp } from "./stamp.ts";

/** Real stamps mark missing pixels with NaN and with -3.4e38. */
export function isMissing(value: number): boolean {
  return !(Math.abs(value) < 1e30);
}

/** NumPy's linear percentile, operation for operation, so that greys round the same way. */
export function percentile(sorted: Float64Array, percent: number): number {
  const position = (sorted.length - 1) * (percent / 100);
  const index = Math.floor(position);
  const below = sorted[index] ?? Number.NaN;
  const above = sorted[index + 1] ?? below;
  const fraction = position - index;
  return fraction < 0.5 ? below + (above - below) * fraction : above - (above - below) * (1 - fraction);
}

function fillMissing(pixels: Float64Array): Float64Array {
  if (!pixels.some(isMissing)) return pixels;
  const present = pixels.filter((value) => !isMissing(value)).sort();
  const middle = (present.length - 1) / 2;
  const median = ((present[Math.floor(middle)] ?? 0) + (present[Math.ceil(middle)] ?? 0)) / 2;
  return pixels.map((value) => (isMissing(value) ? median : value));
}

/**
 * Maps the 1st to the 99th percentile linearly onto 256 greys. Missing pixels take the
 * median of the others. A flat or wholly missing stamp is black.
 */
export function stretch({ width, height, pixels }: Stamp): Panel {
  const filled = fillMissing(pixels);
  const sorted = filled.toSorted();
  const low = percentile(sorted, 1);
  const high = percentile(sorted, 99);
  const greys = new Uint8Array(filled.length);
  for (let index = 0; high > low && index < greys.length; index++) {
    const level = ((filled[index] ?? low) - low) / (high - low);
    greys[index] = Math.floor(255 * Math.min(1, Math.max(0, level)));
  }
  return { width, height, pixels: greys };
}
