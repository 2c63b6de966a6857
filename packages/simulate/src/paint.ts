import { PANEL_SIZE } from "@aab/imaging";

/** Pixels from the stamp's central pixel, along a row and down a column. */
export interface Point {
  x: number;
  y: number;
}

/** An elliptical patch of light. `length` and `width` are FWHM before seeing blurs it. */
export interface Glow extends Point {
  flux: number;
  length: number;
  width: number;
  angle: number;
}

/** Whole pixels, with all four edges included. */
export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export const CENTRE: Point = { x: 0, y: 0 };
export const POINT_LIKE = { length: 0, width: 0, angle: 0 };

/** A Moffat profile of index 3 is (1 + MOFFAT_SCALE × (radius / FWHM)²)⁻³. */
const MOFFAT_SCALE = 4 * (Math.cbrt(2) - 1);
/** Light below this many counts a pixel is lost in the rounding, and is not drawn. */
const FAINTEST = 0.08;

/** A square of pixels with an odd side, so that one is at its centre. */
export function blank(side = PANEL_SIZE): Float64Array {
  return new Float64Array(side * side);
}

/** How many pixels lie on each side of a square's central one. */
function reachOf(pixels: Float64Array): number {
  return (Math.sqrt(pixels.length) - 1) / 2;
}

export function pixelAt(pixels: Float64Array, x: number, y: number): number {
  const reach = reachOf(pixels);
  return (reach + y) * (2 * reach + 1) + reach + x;
}

export function stepFrom({ x, y }: Point, distance: number, angle: number): Point {
  return { x: x + distance * Math.cos(angle), y: y + distance * Math.sin(angle) };
}

export function distanceBetween(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The share of a point source's light in a pixel at this squared distance from it. */
export function psf(squaredDistance: number, fwhm: number): number {
  const scale = MOFFAT_SCALE / (fwhm * fwhm);
  const falloff = 1 + scale * squaredDistance;
  return (2 * scale) / (Math.PI * falloff * falloff * falloff);
}

export function paintGlow(pixels: Float64Array, glow: Glow, seeing: number): void {
  const alongScale = MOFFAT_SCALE / (glow.length ** 2 + seeing ** 2);
  const acrossScale = MOFFAT_SCALE / (glow.width ** 2 + seeing ** 2);
  const peak = (2 * glow.flux * Math.sqrt(alongScale * acrossScale)) / Math.PI;
  const reach = Math.sqrt(Math.cbrt(Math.abs(peak) / FAINTEST) / Math.min(alongScale, acrossScale));
  const cos = Math.cos(glow.angle);
  const sin = Math.sin(glow.angle);
  const { left, right, top, bottom } = withinStamp(pixels, boxAround(glow, reach, reach));
  for (let y = top; y <= bottom; y++) {
    for (let x = left, at = pixelAt(pixels, left, y); x <= right; x++, at++) {
      const along = (x - glow.x) * cos + (y - glow.y) * sin;
      const across = (y - glow.y) * cos - (x - glow.x) * sin;
      const falloff = 1 + alongScale * along * along + acrossScale * across * across;
      pixels[at] = (pixels[at] ?? 0) + peak / (falloff * falloff * falloff);
    }
  }
}

export function paintBox(pixels: Float64Array, box: Box, repaint: (value: number) => number): void {
  const { left, right, top, bottom } = withinStamp(pixels, box);
  for (let y = top; y <= bottom; y++) {
    for (let x = left, at = pixelAt(pixels, left, y); x <= right; x++, at++)
      pixels[at] = repaint(pixels[at] ?? 0);
  }
}

export function boxAround({ x, y }: Point, halfWidth: number, halfHeight: number): Box {
  return {
    left: Math.round(x - halfWidth),
    right: Math.round(x + halfWidth),
    top: Math.round(y - halfHeight),
    bottom: Math.round(y + halfHeight),
  };
}

function withinStamp(pixels: Float64Array, { left, right, top, bottom }: Box): Box {
  const reach = reachOf(pixels);
  return {
    left: Math.max(left, -reach),
    right: Math.min(right, reach),
    top: Math.max(top, -reach),
    bottom: Math.min(bottom, reach),
  };
}
