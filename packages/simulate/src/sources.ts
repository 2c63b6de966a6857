import type { Band } from "@aab/core";
import { CENTRE, type Glow, POINT_LIKE, type Point, stepFrom } from "./paint.ts";
import type { Random } from "./random.ts";

/** Something that is in the reference image too. */
export interface Source extends Point {
  magnitudes: Record<Band, number>;
  /** FWHM before seeing; 0 for a point source. */
  size: number;
  /** Its light, with fluxes that add up to 1. */
  parts: Glow[];
}

const FIELD_RADIUS = 45;
const FAINTEST_SOURCE = 22.4;

/** `colour` is g − r. Redder bands follow the stellar locus, loosely. */
function magnitudesOf(random: Random, r: number, colour: number): Source["magnitudes"] {
  const redward = random.normal(0.45 * colour, 0.09);
  const z = r - random.normal(1.5 * redward, 0.08);
  return { u: r + 2.8 * colour, g: r + colour, r, i: r - redward, z, y: z - 0.3 * redward };
}

export function star(random: Random, at: Point, r: number, colour = random.between(0.3, 1.4)): Source {
  const parts = [{ ...at, ...POINT_LIKE, flux: 1 }];
  return { ...at, magnitudes: magnitudesOf(random, r, colour), size: 0, parts };
}

/** Brighter galaxies are nearer, and so larger. */
export function galaxySize(random: Random, r: number): number {
  return 2.1 * 10 ** (0.17 * (21 - r)) * random.logBetween(0.6, 1.5);
}

/** A bulge and a tilted disc, with two arms of star-forming knots if it is large enough to show them. */
export function galaxy(random: Random, at: Point, r: number, size = galaxySize(random, r)): Source {
  const angle = random.angle();
  const tilt = random.between(0.25, 1);
  const bulge = random.between(0.05, 0.3);
  const arms = size > 6 && random.chance(0.6) ? spiralArms(random, at, size, tilt, angle) : [];
  const disc = arms.reduce((left, { flux }) => left - flux, 1 - bulge);
  return {
    ...at,
    magnitudes: magnitudesOf(random, r, random.normal(0.62, 0.28)),
    size,
    parts: [
      { ...at, flux: bulge, length: size / 5, width: size / 6, angle },
      { ...at, flux: disc, length: size, width: size * tilt, angle },
      ...arms,
    ],
  };
}

function spiralArms(random: Random, at: Point, size: number, tilt: number, angle: number): Glow[] {
  const start = random.angle();
  return Array.from({ length: 14 }, (_, knot) => {
    const phase = start + knot * (Math.PI + 0.22);
    const radius = size * (0.35 + 0.055 * knot);
    const onMajorAxis = stepFrom(at, radius * Math.cos(phase), angle);
    const place = stepFrom(onMajorAxis, radius * tilt * Math.sin(phase), angle + Math.PI / 2);
    return { ...place, flux: random.between(0.005, 0.025), length: size / 4, width: size / 4, angle };
  });
}

/** Unrelated stars and galaxies. A crowded field lies in the Galactic plane. */
export function fieldSources(random: Random, crowded: boolean): Source[] {
  const somewhere = () => stepFrom(CENTRE, FIELD_RADIUS * Math.sqrt(random.between(0, 1)), random.angle());
  // Counts grow by a fixed factor a magnitude, faster for galaxies than for stars.
  const magnitude = (slope: number, brightest: number) =>
    Math.max(brightest, FAINTEST_SOURCE + Math.log10(1 - random.between(0, 1)) / slope);
  const stars = random.poisson(crowded ? random.logBetween(25, 160) : random.logBetween(2, 14));
  const galaxies = random.poisson(crowded ? 2 : 7);
  return [
    ...Array.from({ length: stars }, () => star(random, somewhere(), magnitude(0.21, 12.5))),
    ...Array.from({ length: galaxies }, () => galaxy(random, somewhere(), magnitude(0.42, 16))),
  ];
}
