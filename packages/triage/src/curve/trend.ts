// How fast a source is changing now.
import type { Band } from "@aab/core";
import { isSignificant, type Measurements } from "../shortlist.ts";
import type { NightMean } from "./nights.ts";
import { brightestOf, type Moment, NIGHT_DAYS, type Sighting } from "./points.ts";

type Trend = Pick<Measurements, "rise" | "riseError" | "riseIsLimit" | "trend">;
export const NO_TREND: Trend = { rise: null, riseError: null, riseIsLimit: false, trend: null };

const WINDOW_DAYS = 20;
/** For a band with one night in the window. */
const WIDEST_DAYS = 40;
/** A band that was last seen longer ago says nothing of now. */
const STALE_DAYS = 5;
/** Since an older limit, a supernova may have risen and turned. */
const BOUND_DAYS = 10;
const BEND_IN_ERRORS = 2;

/** Weighted least squares in orthogonal polynomials, so that the line is the same with the bend or without. */
function fit(nights: readonly NightMean[]) {
  const sum = (of: (night: NightMean) => number) =>
    nights.reduce((total, night) => total + of(night) / night.error ** 2, 0);
  const [weight, from] = [sum(() => 1), (nights[0] as NightMean).mjd];
  const middle = from + sum(({ mjd }) => mjd - from) / weight;
  const spread = sum(({ mjd }) => (mjd - middle) ** 2);
  const level = sum(({ magnitude }) => magnitude) / weight;
  const slope = sum(({ mjd, magnitude }) => (mjd - middle) * (magnitude - level)) / spread;
  const at = (mjd: number) => level + slope * (mjd - middle);
  const chi2 = sum(({ mjd, magnitude }) => (magnitude - at(mjd)) ** 2);

  const skew = sum(({ mjd }) => (mjd - middle) ** 3) / spread;
  const curved = ({ mjd }: NightMean) => (mjd - middle) * (mjd - middle - skew) - spread / weight;
  const explained =
    sum((night) => curved(night) * (night.magnitude - level)) ** 2 / sum((night) => curved(night) ** 2);
  // Where the points scatter more than their errors say, the scatter is believed.
  const scatter = (left: number, terms: number) =>
    nights.length > terms ? Math.max(1, left / (nights.length - terms)) : 1;
  const bends = nights.length > 2 && explained > BEND_IN_ERRORS ** 2 * scatter(chi2 - explained, 3);
  return { slope, error: Math.sqrt(scatter(chi2, 2) / spread), at, bends };
}

function recent(nights: readonly NightMean[], now: number): NightMean[] {
  const since = (days: number) => nights.filter(({ mjd }) => mjd >= now - days - NIGHT_DAYS);
  if (since(STALE_DAYS).length === 0) return [];
  return since(WINDOW_DAYS).length > 1 ? since(WINDOW_DAYS) : since(WIDEST_DAYS).slice(-2);
}

/** A line through one band's latest nights, as far back as they do not bend. */
function lineThrough(nights: NightMean[]) {
  while (fit(nights).bends) nights.shift();
  const { slope, error, at } = fit(nights);
  const [{ band, mjd: fromMjd }, { mjd: toMjd }] = [nights[0], nights.at(-1)] as [NightMean, NightMean];
  const trend = { band, fromMjd, toMjd, magnitude: at(toMjd) };
  return { rise: 0 - slope, riseError: error, riseIsLimit: false, trend };
}

/** In the alert's own band if that has three nights, unless only another of that night shows a clear change. */
export function fittedTrend(byBand: ReadonlyMap<Band, NightMean[]>, now: Moment): Trend | null {
  const worth = (nights: readonly NightMean[]) =>
    nights[0]?.band === now.band ? (nights.length > 2 ? Infinity : nights.length + 0.5) : nights.length;
  const lines = [...byBand.values()]
    .map((all) => recent(all, now.mjd))
    .filter((nights) => nights.length > 1)
    .sort((a, b) => worth(b) - worth(a))
    .map(lineThrough);
  const clear = lines.find(
    ({ rise, riseError, trend }, at) =>
      isSignificant(rise, riseError) && (at === 0 || trend.toMjd > now.mjd - NIGHT_DAYS),
  );
  return clear ?? lines[0] ?? null;
}

/** The least rise that the limits before the onset allow, if the source is surely brighter than one of them. */
export function boundedTrend(limits: readonly Moment[], sightings: readonly Sighting[]): Trend | null {
  const now = sightings.at(-1) as Sighting;
  // It has been brighter, in another band, so it may be fading.
  if (Number(brightestOf(sightings)?.mjd) <= now.mjd - NIGHT_DAYS) return null;
  const rise = limits
    .filter(({ band, mjd }) => band === now.band && mjd <= now.mjd - NIGHT_DAYS && mjd > now.mjd - BOUND_DAYS)
    .filter(({ magnitude }) => isSignificant(Math.max(0, magnitude - now.magnitude), now.error))
    .reduce((most, { mjd, magnitude }) => Math.max(most, (magnitude - now.magnitude) / (now.mjd - mjd)), 0);
  return rise > 0 ? { ...NO_TREND, rise, riseIsLimit: true } : null;
}
