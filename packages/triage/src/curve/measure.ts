import type { Band } from "@aab/core";
import type { CurvePoint, Measurements } from "../shortlist.ts";
import { isErratic } from "./erratic.ts";
import { type NightMean, nightMeans } from "./nights.ts";
import { type History, onsetOf } from "./onset.ts";
import {
  brightestOf,
  countNights,
  limitsIn,
  type Moment,
  NIGHT_DAYS,
  SAME_EXPOSURE_DAYS,
  type Sighting,
  sightingsIn,
  uncontradicted,
} from "./points.ts";
import { boundedTrend, fittedTrend, NO_TREND } from "./trend.ts";

/** What the flags and the orders need, besides a target's measurements. */
export interface Event {
  /** How many exposures have shown it, and on how many nights. */
  sightings: number;
  nights: number;
  /** Of all those exposures together. */
  signalToNoise: number;
  isVariableForYears: boolean;
  isErratic: boolean;
}

const COLOUR = { oldestDays: 20, apartDays: 2.5, mostChange: 0.1 };
/** A survey's date of first detection is stored with few digits. */
const ROUNDING_DAYS = 1e-4;

export function meansByBand(sightings: readonly Sighting[]): Map<Band, NightMean[]> {
  const byBand = Map.groupBy(
    sightings.filter(({ isNegative }) => !isNegative),
    ({ band }) => band,
  );
  return new Map([...byBand].map(([band, its]) => [band, nightMeans(its)]));
}

/** From the latest g and r that are of one night, or so near that the trend makes no difference. */
function colourOf(byBand: ReadonlyMap<Band, NightMean[]>, now: number, rise: number | null) {
  const [gs = [], rs = []] = (["g", "r"] as const).map((band) =>
    byBand.get(band)?.filter(({ mjd }) => mjd > now - COLOUR.oldestDays),
  );
  const days = rise === null ? 0 : Math.min(COLOUR.apartDays, COLOUR.mostChange / Math.abs(rise));
  const [pair] = gs
    .flatMap((g) => rs.map((r) => ({ g, r, apart: Math.abs(g.mjd - r.mjd) })))
    .filter(({ apart }) => apart < Math.max(NIGHT_DAYS, days))
    .sort((a, b) => Math.min(b.g.mjd, b.r.mjd) - Math.min(a.g.mjd, a.r.mjd) || a.apart - b.apart);
  return pair
    ? { colour: pair.g.magnitude - pair.r.magnitude, colourError: Math.hypot(pair.g.error, pair.r.error) }
    : { colour: null, colourError: null };
}

const momentOf = (one: Moment | undefined) =>
  one ? { mjd: one.mjd, band: one.band, magnitude: one.magnitude } : null;

/** Measures the present event, as of an alert at `mjd`. */
export function measureCurve(
  whole: readonly CurvePoint[],
  mjd: number,
  history: History,
): { measurements: Measurements; event: Event } {
  const curve = whole.filter((point) => point.mjd < mjd + SAME_EXPOSURE_DAYS);
  const [ever, limits] = [sightingsIn(curve), limitsIn(curve)];
  const onset = ever.length > 0 ? onsetOf(ever, uncontradicted(limits, ever), history) : null;
  const began = (onset?.mjd ?? Infinity) - ROUNDING_DAYS;
  const sightings = ever.filter((one) => one.mjd > began);
  const before = onset?.isLatestPossible === false ? limits.filter((limit) => limit.mjd < began) : [];
  const byBand = meansByBand(sightings);
  const now = sightings.at(-1);
  // The magnitudes of a source that has changed its sign cannot be compared.
  const trend = now && !now.isNegative && (fittedTrend(byBand, now) ?? boundedTrend(before, sightings));
  const sound = [...byBand.values()].flat().flatMap((night) => night.sightings);
  // A survey with no light curve may still say when it first saw the source.
  const since = onset?.mjd ?? (history.firstMjd < mjd ? history.firstMjd : null);
  const age = since === null ? null : mjd - since;
  return {
    measurements: {
      ...(trend || NO_TREND),
      age: age !== null && age < ROUNDING_DAYS ? 0 : age,
      ageIsLimit: onset?.isLatestPossible ?? false,
      peak: momentOf(brightestOf(now && !now.isNegative ? [...sound, now] : sound)),
      lastLimit: momentOf(before.at(-1)),
      ...colourOf(byBand, mjd, trend ? trend.rise : null),
      detections: whole.filter(({ kind }) => kind === "detection").length,
    },
    event: {
      sightings: sightings.length,
      nights: countNights(sightings),
      signalToNoise: Math.sqrt(sightings.reduce((sum, { error }) => sum + error ** -2, 0)),
      isVariableForYears: onset?.isVariableForYears ?? false,
      isErratic: isErratic(sightings, limits),
    },
  };
}
