import { NO_MEASUREMENT } from "@aab/surveys";
import type { Exposure } from "./exposure.ts";
import { distanceBetween, type Point } from "./paint.ts";
import type { Random } from "./random.ts";
import type { Source } from "./sources.ts";

const MATCH_RADIUS = 30;
const PAN_STARRS_DEPTH = { g: 22.3, r: 22.1, i: 21.9, z: 21.4 };
/** From here on, a source is too faint for its shape to be sure. */
const FAINT = 20.8;

function nearestFirst(sources: readonly Source[], at: Point): Source[] {
  return sources
    .filter((source) => distanceBetween(source, at) <= MATCH_RADIUS)
    .sort((a, b) => distanceBetween(a, at) - distanceBetween(b, at));
}

/** What Pan-STARRS1 lists around the candidate. */
export function matchPanStarrs(random: Random, sources: readonly Source[], at: Point) {
  const listed = nearestFirst(sources, at).filter(({ magnitudes }) => magnitudes.i < PAN_STARRS_DEPTH.i);
  const [nearest] = listed;
  const magnitude = (band: keyof typeof PAN_STARRS_DEPTH) =>
    nearest && nearest.magnitudes[band] < PAN_STARRS_DEPTH[band] && random.chance(0.98)
      ? random.normal(nearest.magnitudes[band], 0.03)
      : NO_MEASUREMENT;
  // Saturation spoils the catalogue positions of bright stars.
  const error = nearest && nearest.magnitudes.r < 14 ? 0.4 : 0.18;
  const measuredAt = { x: random.normal(at.x, error), y: random.normal(at.y, error) };
  return {
    sgscore1: nearest ? starScore(random, nearest) : NO_MEASUREMENT,
    distpsnr1: nearest ? Math.min(MATCH_RADIUS, distanceBetween(nearest, measuredAt)) : NO_MEASUREMENT,
    sgmag1: magnitude("g"),
    srmag1: magnitude("r"),
    simag1: magnitude("i"),
    szmag1: magnitude("z"),
    nmtchps: listed.length,
  };
}

function starScore(random: Random, { size, magnitudes }: Source): number {
  const isFaint = magnitudes.r > FAINT;
  // The catalogue gives exactly 0.5 to a source that it did not score.
  if (random.chance(isFaint ? 0.15 : 0.04)) return 0.5;
  const logOdds = (size === 0 ? 4.8 : -1.5 - Math.min(size, 4)) * (isFaint ? 0.5 : 1);
  return 1 / (1 + Math.exp(-random.normal(logOdds, 1.7)));
}

/** DAOPhot's fit to the nearest source in the reference image. */
export function matchReference(
  random: Random,
  sources: readonly Source[],
  at: Point,
  { band, referenceSeeing }: Exposure,
) {
  const [nearest] = nearestFirst(sources, at);
  if (!nearest) return { chinr: NO_MEASUREMENT, sharpnr: NO_MEASUREMENT };
  const brightness = FAINT - nearest.magnitudes[band];
  const extent = nearest.size / (nearest.size + 2 * referenceSeeing);
  return {
    chinr: random.logBetween(0.3, 1.2) + extent * Math.max(0, 1 + brightness) * random.between(1, 3),
    sharpnr:
      extent * random.between(0.3, 0.9) +
      (brightness < 0 ? random.normal(0.25 * brightness, 0.15) : random.normal(-0.005, 0.03)),
  };
}
