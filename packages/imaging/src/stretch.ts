import { neighboursAt, tailPercentile } from "./select.ts";
import type { Panel, Stamp } from "./stamp.ts";
import { zscaleLimits } from "./zscale.ts";

interface Stretch {
  /** The values that become black and white. */
  limits(pixels: Float64Array): [low: number, high: number];
  /** Maps 0 to 1 onto 0 to 1; absent when linear. */
  curve?(level: number): number;
}

const between =
  (low: number, high: number) =>
  (pixels: Float64Array): [number, number] => [tailPercentile(pixels, low), tailPercentile(pixels, high)];

/** Where asinh turns from linear to logarithmic, as in astropy's AsinhStretch. */
const SOFTENING = 0.1;

const STRETCHES = {
  /** The benchmark's. */
  percentile: { limits: between(1, 99) },
  zscale: { limits: zscaleLimits },
  // Wider limits, since the curve leaves room for a source's core.
  asinh: {
    limits: between(1, 99.9),
    curve: (level) => Math.asinh(level / SOFTENING) / Math.asinh(1 / SOFTENING),
  },
} satisfies Record<string, Stretch>;
export type StretchName = keyof typeof STRETCHES;

/** Real stamps mark missing pixels with NaN and with -3.4e38. */
function isMissing(value: number): boolean {
  return !(Math.abs(value) < 1e30);
}

function fillMissing(pixels: Float64Array): Float64Array {
  let count = 0;
  while (count < pixels.length && !isMissing(pixels[count] as number)) count++;
  if (count === pixels.length) return pixels;
  const present = pixels.slice();
  for (let index = count; index < pixels.length; index++)
    if (!isMissing(pixels[index] as number)) present[count++] = pixels[index] as number;
  const [below, above] = count > 0 ? neighboursAt(present.subarray(0, count), (count - 1) / 2) : [0, 0];
  for (let index = 0; index < pixels.length; index++)
    present[index] = isMissing(pixels[index] as number) ? (below + above) / 2 : (pixels[index] as number);
  return present;
}

/** Maps a stamp onto 256 greys. Missing pixels take the median of the others. A flat or wholly missing stamp is black. */
export function stretch({ width, height, pixels }: Stamp, name: StretchName = "percentile"): Panel {
  const { limits, curve }: Stretch = STRETCHES[name];
  const filled = fillMissing(pixels);
  const [low, high] = limits(filled);
  const greys = new Uint8Array(filled.length);
  const range = high - low;
  for (let index = 0; range > 0 && index < greys.length; index++) {
    const unclipped = ((filled[index] as number) - low) / range;
    const level = Math.min(1, Math.max(0, unclipped));
    // Storing it rounds it down.
    greys[index] = 255 * (curve ? curve(level) : level);
  }
  return { width, height, pixels: greys };
}
