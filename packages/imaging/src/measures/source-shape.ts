import { PANEL_CENTRE, PANEL_SIZE } from "../layout.ts";
import { indexOf, NEIGHBOURS, type Offset, ring, type SkyMap } from "./sky-map.ts";

/** Noise seldom reaches this many standard deviations within a few pixels of the candidate. */
export const DETECTION = 4;
const OUTLINE = 3;
/** A rise this small is noise on one source, not the start of another. */
const RIPPLE = 1;
const SIDES = ring(1, 1);
const SEARCH_AREA = ring(0, 8).sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
/** The variance of a position spread evenly over one pixel. */
const PIXEL_VARIANCE = 1 / 12;

/** An outline takes in no pixel that is below `floor`, or over `ripple` above its neighbour. */
interface Limits {
  floor: number;
  ripple: number;
}

export interface SourceShape {
  /** Pixels inside its outline; 0 if there is no source. */
  area: number;
  /** Its long axis over its short one. */
  elongation: number;
  /** Pixels from the candidate to its centre of light. */
  offset: number;
}

/** The shape of the source nearest to the candidate, if any of it lies within `reach` pixels. */
export function nearestSource(map: SkyMap, reach: number): SourceShape {
  return shapeAbove(map, reach, () => ({ floor: OUTLINE, ripple: RIPPLE }));
}

/** The part of the source under the candidate that is over half as bright as its peak. Its size does not grow with its brightness. */
export function halfLightShape(map: SkyMap): SourceShape {
  // A bright trail is uneven by far more than the noise.
  return shapeAbove(map, 1, (peak) => ({ floor: peak / 2, ripple: Math.max(RIPPLE, peak / 4) }));
}

function shapeAbove(map: SkyMap, reach: number, limitsFor: (peak: number) => Limits): SourceShape {
  const seed = SEARCH_AREA.find(([x, y]) => Math.hypot(x, y) <= reach && map.signal(x, y) >= DETECTION);
  if (!seed) return { area: 0, elongation: 1, offset: 0 };
  const top = summit(map, seed);
  const pixels = outline(map, top, limitsFor(map.signal(...top)));
  const signals = pixels.map((pixel) => map.signal(pixel[0], pixel[1]));
  const light = signals.reduce((sum, signal) => sum + signal, 0);
  const mean = (of: (x: number, y: number) => number) =>
    pixels.reduce((sum, pixel, at) => sum + (signals[at] as number) * of(pixel[0], pixel[1]), 0) / light;

  const centreX = mean((x) => x);
  const centreY = mean((_, y) => y);
  const xx = mean((x) => (x - centreX) ** 2) + PIXEL_VARIANCE;
  const yy = mean((_, y) => (y - centreY) ** 2) + PIXEL_VARIANCE;
  const skew = Math.hypot(xx - yy, 2 * mean((x, y) => (x - centreX) * (y - centreY)));
  return {
    area: pixels.length,
    elongation: Math.sqrt((xx + yy + skew) / (xx + yy - skew)),
    offset: Math.hypot(centreX, centreY),
  };
}

function summit(map: SkyMap, [x, y]: Offset): Offset {
  let highest: Offset = [x, y];
  for (const [stepX, stepY] of NEIGHBOURS) {
    if (map.signal(x + stepX, y + stepY) > map.signal(...highest)) highest = [x + stepX, y + stepY];
  }
  return map.signal(...highest) > map.signal(x, y) ? summit(map, highest) : highest;
}

const inOutline = new Uint8Array(PANEL_SIZE ** 2);

/** Spreads only downhill from the summit, so that it stops short of a neighbouring source. */
function outline(map: SkyMap, top: Offset, { floor, ripple }: Limits): Offset[] {
  const pixels = [top];
  inOutline.fill(0)[indexOf(...top)] = 1;
  // The loop also visits the pixels that it adds.
  for (const pixel of pixels) {
    const ceiling = map.signal(pixel[0], pixel[1]) + ripple;
    for (const step of SIDES) {
      const x = pixel[0] + step[0];
      const y = pixel[1] + step[1];
      const signal = map.signal(x, y);
      if (signal < floor || signal > ceiling || inOutline[indexOf(x, y)]) continue;
      inOutline[indexOf(x, y)] = 1;
      pixels.push([x, y]);
    }
  }
  return pixels;
}

/** How many separate sources a panel shows. */
export function countSources(map: SkyMap): number {
  let count = 0;
  // A signal takes in the pixels beside it.
  const reach = Math.min(map.reach + 1, PANEL_CENTRE - 1);
  for (let y = -reach; y <= reach; y++) {
    for (let x = -reach; x <= reach; x++) {
      if (map.signal(x, y) > DETECTION + 1 && isPeak(map, x, y)) count++;
    }
  }
  return count;
}

// The stretch flattens the tops of bright sources, so ties go to the first pixel.
function isPeak(map: SkyMap, x: number, y: number): boolean {
  return NEIGHBOURS.every(([stepX, stepY]) => {
    const fall = map.signal(x, y) - map.signal(x + stepX, y + stepY);
    return fall > 0 || (fall === 0 && indexOf(x + stepX, y + stepY) > indexOf(x, y));
  });
}
