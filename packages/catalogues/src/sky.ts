import type { Position } from "@aab/tables";

const RADIANS = Math.PI / 180;
const ZONES_IN_A_DEGREE = 60;

/** In arcseconds, by the haversine, which keeps its precision at small angles. */
export function separation(a: Position, b: Position): number {
  const squaredHalf = (degrees: number) => Math.sin((degrees * RADIANS) / 2) ** 2;
  const haversine =
    squaredHalf(a.dec - b.dec) +
    Math.cos(a.dec * RADIANS) * Math.cos(b.dec * RADIANS) * squaredHalf(a.ra - b.ra);
  return (2 * Math.asin(Math.min(1, Math.sqrt(haversine))) * 3600) / RADIANS;
}

/** The position so many arcseconds away, on a bearing in degrees east of north. It holds at the poles too. */
export function shifted({ ra, dec }: Position, arcsec: number, bearing: number): Position {
  const [step, from, towards] = [(arcsec / 3600) * RADIANS, dec * RADIANS, bearing * RADIANS];
  const north = Math.sin(step) * Math.cos(towards);
  const x = Math.cos(from) * Math.cos(step) - Math.sin(from) * north;
  const y = Math.sin(step) * Math.sin(towards);
  const z = Math.sin(from) * Math.cos(step) + Math.cos(from) * north;
  return {
    ra: (ra + Math.atan2(y, x) / RADIANS + 360) % 360,
    dec: Math.atan2(z, Math.hypot(x, y)) / RADIANS,
  };
}

const zoneOf = (dec: number) => Math.floor((Math.max(-90, Math.min(90, dec)) + 90) * ZONES_IN_A_DEGREE);

/** For each band of declination, how far in RA a radius reaches. Near a pole, that is all the way round. */
function reachOf(zone: number, degrees: number): number {
  const polarmost = Math.abs(zone / ZONES_IN_A_DEGREE - 90) + 1 / ZONES_IN_A_DEGREE;
  return polarmost + degrees > 89.9 ? 360 : (1.05 * degrees) / Math.cos(polarmost * RADIANS);
}

/**
 * Finds the points within a radius of a position. They are kept by band of declination and then by RA, in
 * flat arrays, since a table in no order would otherwise miss the cache on every row.
 */
export class SkyIndex<Point extends Position> {
  readonly #radius: number;
  readonly #points: Point[];
  readonly #ras: Float64Array;
  /** Where each band's points begin, and last their end. */
  readonly #starts: Int32Array;
  readonly #reaches: Float32Array;

  /** `radius` is in arcseconds. */
  constructor(points: Iterable<Point>, radius: number) {
    const degrees = radius / 3600;
    const zones = Array.from({ length: zoneOf(90) + 1 }, (): Point[] => []);
    for (const point of points)
      for (let zone = zoneOf(point.dec - degrees); zone <= zoneOf(point.dec + degrees); zone++)
        zones[zone]?.push(point);
    this.#radius = radius;
    this.#points = zones.flatMap((members) => members.sort((a, b) => a.ra - b.ra));
    this.#ras = Float64Array.from(this.#points, ({ ra }) => ra);
    this.#reaches = Float32Array.from(zones, (_, zone) => reachOf(zone, degrees));
    this.#starts = new Int32Array(zones.length + 1);
    for (const [zone, { length }] of zones.entries())
      this.#starts[zone + 1] = (this.#starts[zone] as number) + length;
  }

  near(position: Position): Point[] {
    const zone = zoneOf(position.dec);
    const reach = this.#reaches[zone] as number;
    const end = this.#starts[zone + 1] as number;
    // Across RA 0, the whole band is tried.
    const width = position.ra < reach || position.ra > 360 - reach ? 360 : reach;
    const found: Point[] = [];
    let at = firstFrom(this.#ras, position.ra - width, this.#starts[zone] as number, end);
    for (; at < end && (this.#ras[at] as number) <= position.ra + width; at++) {
      const point = this.#points[at] as Point;
      if (separation(point, position) <= this.#radius) found.push(point);
    }
    return found;
  }
}

function firstFrom(sorted: Float64Array, least: number, start: number, end: number): number {
  let low = start;
  let high = end;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as number) < least) low = middle + 1;
    else high = middle;
  }
  return low;
}
