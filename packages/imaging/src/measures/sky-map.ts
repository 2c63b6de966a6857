import { PANEL_CENTRE, PANEL_SIZE } from "../layout.ts";
import type { Stamp } from "../stamp.ts";

const GREYS = 256;
/** The mean absolute difference of two normal values, in standard deviations. */
const MEAN_STEP = 2 / Math.sqrt(Math.PI);
/** Greys are whole numbers, so a noise below this cannot be told from none. */
const LEAST_NOISE = 1;
/** The noise of a 3×3 mean, in units of one pixel's. */
const SMOOTHED_NOISE = 1 / 3;

/** A panel in units of its own noise above its own sky. (0, 0) is the candidate. */
export class SkyMap {
  /** In greys. */
  readonly sky: number;
  /** In greys. It is small when something bright has set the stretch. */
  readonly noise: number;
  /** No pixel is further than this from the candidate, along either axis. */
  readonly reach: number;
  readonly #greys: Float64Array;
  /** Signals are worked out as they are asked for, since most measures look only near the candidate. */
  readonly #smoothed = new Float64Array(PANEL_SIZE ** 2);

  constructor({ pixels }: Stamp, noise = neighbourNoise(pixels), reach = PANEL_CENTRE) {
    this.reach = reach;
    this.#greys = pixels;
    this.sky = medianGrey(pixels);
    this.noise = Math.max(LEAST_NOISE, noise);
  }

  /** NaN outside the panel, and where an edge stamp has no pixels. */
  grey(x: number, y: number): number {
    return this.#greys[indexOf(x, y)] ?? Number.NaN;
  }

  /** Standard deviations above the sky in one pixel; 0 where there is none. */
  excess(x: number, y: number): number {
    return (this.grey(x, y) - this.sky) / this.noise || 0;
  }

  /** The significance of the 3×3 pixels around a place, which is about a point source's size. */
  signal(x: number, y: number): number {
    if (Math.abs(x) >= PANEL_CENTRE || Math.abs(y) >= PANEL_CENTRE) return 0;
    const at = indexOf(x, y);
    this.#smoothed[at] ||=
      (this.#sumOfThree(at - PANEL_SIZE) + this.#sumOfThree(at) + this.#sumOfThree(at + PANEL_SIZE)) /
      9 /
      SMOOTHED_NOISE;
    return this.#smoothed[at] as number;
  }

  #sumOfThree(middle: number): number {
    let sum = 0;
    for (let at = middle - 1; at <= middle + 1; at++)
      sum += ((this.#greys[at] as number) - this.sky) / this.noise || 0;
    return sum;
  }
}

export type Offset = readonly [x: number, y: number];

/** The pixels whose distance from the candidate is in a range, both ends included. */
export function ring(inner: number, outer: number): Offset[] {
  const offsets: Offset[] = [];
  for (let y = -Math.floor(outer); y <= outer; y++) {
    for (let x = -Math.floor(outer); x <= outer; x++) {
      if (x * x + y * y >= inner * inner && x * x + y * y <= outer * outer) offsets.push([x, y]);
    }
  }
  return offsets;
}

export const NEIGHBOURS = ring(1, 1.5);

/** -1 outside the panel. */
export function indexOf(x: number, y: number): number {
  if (Math.abs(x) > PANEL_CENTRE || Math.abs(y) > PANEL_CENTRE) return -1;
  return (PANEL_CENTRE + y) * PANEL_SIZE + PANEL_CENTRE + x;
}

function medianGrey(greys: Float64Array): number {
  const counts = new Uint16Array(GREYS);
  let total = 0;
  for (let at = 0; at < greys.length; at++) {
    const grey = greys[at] as number;
    if (Number.isNaN(grey)) continue;
    (counts[grey | 0] as number)++;
    total++;
  }
  let seen = 0;
  return counts.findIndex((count) => {
    seen += count;
    return 2 * seen >= total;
  });
}

/** From steps between pixels two apart, which a galaxy barely changes and resampling has not smoothed. */
function neighbourNoise(greys: Float64Array): number {
  const counts = new Uint16Array(GREYS);
  for (let at = 3; at < greys.length; at++) {
    const grey = greys[at] as number;
    const step = Math.abs(grey - (greys[at - 2] as number));
    const isFlat = step === 0 && grey === greys[at - 1] && grey === greys[at - 3];
    if (!isFlat && !Number.isNaN(step)) (counts[step | 0] as number)++;
  }
  const meanStep = (largest: number) => {
    let sum = 0;
    let count = 0;
    for (let step = 0; step <= largest && step < GREYS; step++) {
      sum += step * (counts[step] as number);
      count += counts[step] as number;
    }
    return count === 0 ? 0 : sum / count;
  };
  // The second pass leaves out the edges of stars.
  return meanStep(4 * meanStep(GREYS)) / MEAN_STEP;
}
