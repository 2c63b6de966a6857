import { neighboursAt, percentile } from "./select.ts";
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
  (pixels: Float64Array): [number, number] => {
    const scratch = pixels.slice();
    return [percentile(scratch, low), percentile(scratch, high)];
  };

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
  let complete = true;
  for (let index = 0; complete && index < pixels.length; index++)
    complete = !isMissing(pixels[index] as number);
  if (complete) return pixels;
  const present = pixels.filter((value) => !isMissing(value));
  const [below, above] = present.length > 0 ? neighboursAt(present, (present.length - 1) / 2) : [0, 0];
  return pixels.map((value) => (isMissing(value) ? (below + above) / 2 : value));
}

/** Maps a stamp onto 256 greys. Missing pixels take the median of the others. A flat or wholly missing stamp is black. */
export function stretch({ width, height, pixels }: Stamp, name: StretchName = "percentile"): Panel {
  const { limits, curve }: Stretch = STRETCHES[name];
  const filled = fillMissing(pixels);
  const [low, high] = limits(filled);
  const greys = new Uint8Array(filled.length);
  for (let index = 0; high > low && index < greys.length; index++) {
    const level = Math.min(1, Math.max(0, ((filled[index] as number) - low) / (high - low)));
    greys[index] = Math.floor(255 * (curve ? curve(level) : level));
  }
  return { width, height, pixels: greys };
}
