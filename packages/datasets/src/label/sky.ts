import type { Position } from "../table/positions.ts";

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

/** Finds the points within a radius of a position. They are kept in bands of declination, in order of RA. */
export class SkyIndex<Point extends Position> {
  readonly #radius: number;
  readonly #zones: { points: Point[]; ras: Float64Array; reach: number }[];

  /** `radius` is in arcseconds. */
  constructor(points: Iterable<Point>, radius: number) {
    const degrees = radius / 3600;
    const zones = Array.from({ length: zoneOf(90) + 1 }, (): Point[] => []);
    for (const point of points)
      for (let zone = zoneOf(point.dec - degrees); zone <= zoneOf(point.dec + degrees); zone++)
        zones[zone]?.push(point);
    this.#radius = radius;
    this.#zones = zones.map((members, zone) => {
      const polarmost = Math.abs(zone / ZONES_IN_A_DEGREE - 90) + 1 / ZONES_IN_A_DEGREE;
      // How far in RA the radius reaches. Near a pole, that is all the way round.
      const reach = polarmost + degrees > 89.9 ? 360 : (1.05 * degrees) / Math.cos(polarmost * RADIANS);
      members.sort((a, b) => a.ra - b.ra);
      return { points: members, ras: Float64Array.from(members, ({ ra }) => ra), reach };
    });
  }

  near(position: Position): Point[] {
    const found: Point[] = [];
    const zone = this.#zones[zoneOf(position.dec)];
    if (!zone || zone.ras.length === 0) return found;
    const { points, ras, reach } = zone;
    const wraps = reach < 180 && (position.ra < reach || position.ra > 360 - reach);
    const [from, to] = wraps ? [0, 360] : [position.ra - reach, position.ra + reach];
    for (let at = firstFrom(ras, from); at < ras.length && (ras[at] as number) <= to; at++)
      if (separation(points[at] as Point, position) <= this.#radius) found.push(points[at] as Point);
    return found;
  }
}

function firstFrom(sorted: Float64Array, least: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as number) < least) low = middle + 1;
    else high = middle;
  }
  return low;
}
