// A star that is missing from its reference, or that flickers, can pass for a supernova in any one alert.
import {
  brightestOf,
  countNights,
  earliestFirst,
  type Moment,
  type Sighting,
  uncontradicted,
} from "./points.ts";

/** In magnitudes: more than a supernova's noise, or than a limit's. */
const SWING = 1.5;
/** A supernova has its odd bad image, so it takes this many dips, and this share of the nights. */
const [LEAST_DIPS, LEAST_SHARE] = [2, 0.2];
/** A band whose sightings all lie within this many magnitudes has not changed. */
const STEADY = 0.3;

/** The points of one band that lie far below both an earlier sighting and a later one. */
function dipsAmong(sightings: readonly Sighting[], limits: readonly Moment[]): Moment[] {
  const points = [...sightings, ...limits].sort(earliestFirst);
  const sightingsOnly = new Set<Moment>(sightings);
  const belowEarlier = (all: readonly Moment[]) => {
    let brightest = Infinity;
    return all.filter((point) => {
      if (sightingsOnly.has(point)) brightest = Math.min(brightest, point.magnitude);
      return point.magnitude > brightest + SWING;
    });
  };
  const belowLater = new Set(belowEarlier(points.toReversed()));
  return belowEarlier(points).filter((point) => belowLater.has(point));
}

/** `sightings` are those of the present event. */
export function isErratic(sightings: readonly Sighting[], limits: readonly Moment[]): boolean {
  const believed = uncontradicted(limits, sightings);
  const dips = [...Map.groupBy(sightings, ({ band }) => band)].flatMap(([band, its]) => {
    const brightest = Number(brightestOf(its)?.magnitude);
    // A steady star's subtractions fail night after night, so all its limits count.
    const isSteady = its.every(({ magnitude }) => magnitude < brightest + STEADY);
    return dipsAmong(
      its,
      (isSteady ? limits : believed).filter((limit) => limit.band === band),
    );
  });
  const nights = countNights(dips.sort(earliestFirst));
  return nights >= LEAST_DIPS && nights >= LEAST_SHARE * countNights(sightings);
}
