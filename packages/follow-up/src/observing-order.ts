// When to observe each target. The page runs this too, so it has no ephemeris, and is good to a fraction of a degree.
import { compareText, DAY_MS } from "@aab/core";
import { angleWithSine, DEGREE, type Position } from "@aab/sky/angles";
import type { Observing } from "@aab/sky/shapes";

export type Telescope = Omit<Observing["site"], "height">;

const DARK_ALTITUDE = -18;
/** Airmass 2. */
const UP_ALTITUDE = 30;
const SKY_TURNS_A_DAY = 1.0027;
const J2000_MS = Date.UTC(2000, 0, 1, 12);

const sin = (degrees: number) => Math.sin(degrees * DEGREE);
const cos = (degrees: number) => Math.cos(degrees * DEGREE);

function sunAt(days: number): Position {
  const longitude = 280.46 + 0.9856474 * days + 1.915 * sin(357.528 + 0.9856003 * days);
  return {
    ra: Math.atan2(cos(23.44) * sin(longitude), cos(longitude)) / DEGREE,
    dec: angleWithSine(sin(23.44) * sin(longitude)),
  };
}

function precessed({ ra, dec }: Position, days: number): Position {
  const centuries = days / 36_525;
  return {
    ra: ra + centuries * (1.281 + 0.557 * sin(ra) * Math.tan(dec * DEGREE)),
    dec: dec + centuries * 0.557 * cos(ra),
  };
}

/**
 * Each target when it is highest in the dark, with its airmass then. Of those that are sinking at dusk, the first to
 * be lost comes first, and of those still climbing at dawn, the first to be up. Those that never rise come last.
 */
export function inObservingOrder<Target extends Position & { oid: string }>(
  targets: readonly Target[],
  { latitude, longitude }: Telescope,
  night: string,
): { target: Target; bestAirmass: number | null }[] {
  const days = (Date.parse(night) - J2000_MS) / DAY_MS + 1 - longitude / 360;
  const sun = sunAt(days);
  /** The hour angle at which a declination sinks to an altitude. */
  const reach = (dec: number, altitude: number) =>
    90 - angleWithSine((sin(altitude) - sin(latitude) * sin(dec)) / (cos(latitude) * cos(dec)));
  // Times are in degrees that the sky has turned since midnight.
  const dawn = SKY_TURNS_A_DAY * (180 - reach(sun.dec, DARK_ALTITUDE));
  const timed = targets.map((target) => {
    const { ra, dec } = precessed(target, days);
    const transit = ((((ra - sun.ra) % 360) + 360) % 360) - 180;
    const best = Math.max(-dawn, Math.min(dawn, transit));
    const sine = sin(latitude) * sin(dec) + cos(latitude) * cos(dec) * cos(best - transit);
    const crossing = transit + Math.sign(best - transit) * reach(dec, UP_ALTITUDE);
    return { target, bestAirmass: sine > 0 ? 1 / sine : null, best, crossing };
  });
  return timed.sort(
    (a, b) =>
      Number(a.bestAirmass === null) - Number(b.bestAirmass === null) ||
      a.best - b.best ||
      a.crossing - b.crossing ||
      compareText(a.target.oid, b.target.oid),
  );
}
