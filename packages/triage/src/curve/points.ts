// A light curve's points: gathered from several alerts, and read as magnitudes.
import { type Band, compareText, LIMIT_IN_ERRORS } from "@aab/core";
import { MAGNITUDES_PER_E_FOLD, magnitudeOfFlux } from "@aab/surveys/photometry";
import type { CurvePoint } from "../shortlist.ts";

export interface Moment {
  mjd: number;
  band: Band;
  magnitude: number;
}

/** A detection, or a forced measurement that is as sure as one. */
export interface Sighting extends Moment {
  error: number;
  isNegative: boolean;
}

/** Packets round an exposure's time differently. */
export const SAME_EXPOSURE_DAYS = 2 / 86_400;
/** The error of a detection at the limit. It stands in for a missing one. */
const WORST_ERROR = MAGNITUDES_PER_E_FOLD / LIMIT_IN_ERRORS;
/** A forced measurement under this many errors shows nothing. */
const NOTHING_IN_ERRORS = 3;

const KINDS = ["detection", "forced", "limit"];
const noiseOf = (point: CurvePoint) =>
  point.kind === "limit" ? point.limit : (point.error ?? Number.MAX_VALUE);
const fluxOf = (point: CurvePoint) => (point.kind === "limit" ? 0 : point.flux);

/** No two different points tie, so the order of reading cannot show. */
function better(a: CurvePoint | undefined, b: CurvePoint): CurvePoint {
  if (!a) return b;
  const order =
    KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) ||
    noiseOf(a) - noiseOf(b) ||
    fluxOf(b) - fluxOf(a) ||
    a.mjd - b.mjd;
  return order <= 0 ? a : b;
}

/** One point for each exposure, from any number of overlapping histories. */
export class Exposures {
  readonly #byInstrument = new Map<string, Map<number, CurvePoint>>();

  /** `survey` marks the points, where the curve is of another. */
  add(points: readonly CurvePoint[], survey?: string): this {
    for (const point of points) {
      // Rubin writes a forced measurement that failed as 0.
      if (point.kind !== "limit" && point.flux === 0) continue;
      const instrument = `${point.band} ${survey ?? ""}`;
      const byTime = this.#byInstrument.get(instrument) ?? new Map<number, CurvePoint>();
      byTime.set(point.mjd, better(byTime.get(point.mjd), survey ? { ...point, survey } : point));
      this.#byInstrument.set(instrument, byTime);
    }
    return this;
  }

  /** In order of time. */
  get curve(): CurvePoint[] {
    const instruments = [...this.#byInstrument].sort(([a], [b]) => compareText(a, b));
    const points = instruments.flatMap(([, byTime]) =>
      spells([...byTime.values()].sort(earliestFirst), SAME_EXPOSURE_DAYS).map((copies) =>
        copies.reduce(better),
      ),
    );
    return points.sort(earliestFirst);
  }
}

export const earliestFirst = (a: { mjd: number }, b: { mjd: number }) => a.mjd - b.mjd;

/** Splits what is in order of time into groups, each within so many days of its first. */
export function spells<Timed extends { mjd: number }>(all: readonly Timed[], days: number): Timed[][] {
  const groups: Timed[][] = [];
  for (const one of all) {
    const last = groups.at(-1);
    if (last && one.mjd - (last[0] as Timed).mjd < days) last.push(one);
    else groups.push([one]);
  }
  return groups;
}

const firstAfter = (all: readonly Moment[], mjd: number): number => {
  let [low, high] = [0, all.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((all[middle] as Moment).mjd > mjd) high = middle;
    else low = middle + 1;
  }
  return low;
};
/** `all` is in order of time. The exposure at `to` is left out. */
export const between = <Seen extends Moment>(all: readonly Seen[], from: number, to: number) =>
  all.slice(firstAfter(all, from), firstAfter(all, to - SAME_EXPOSURE_DAYS));

export const NIGHT_DAYS = 0.5;
export const countNights = (all: readonly { mjd: number }[]) => spells(all, NIGHT_DAYS).length;

export function sightingsIn(curve: readonly CurvePoint[]): Sighting[] {
  return curve.flatMap((point) => {
    if (point.kind === "limit") return [];
    const { mjd, band, flux, kind } = point;
    const error =
      Number(point.error) > 0 ? (MAGNITUDES_PER_E_FOLD * Number(point.error)) / Math.abs(flux) : null;
    if (kind === "forced" && (error === null || error > WORST_ERROR || flux < 0)) return [];
    return { mjd, band, magnitude: magnitudeOfFlux(flux), error: error ?? WORST_ERROR, isNegative: flux < 0 };
  });
}

/** The exposures that showed nothing, each with its 5σ limit. */
export function limitsIn(curve: readonly CurvePoint[]): Moment[] {
  return curve.flatMap((point) => {
    const isBlank = point.kind === "forced" && Math.abs(point.flux) < NOTHING_IN_ERRORS * Number(point.error);
    const limit = point.kind === "limit" ? point.limit : isBlank ? LIMIT_IN_ERRORS * Number(point.error) : 0;
    return limit > 0 ? { mjd: point.mjd, band: point.band, magnitude: magnitudeOfFlux(limit) } : [];
  });
}

/** A limit on a night that showed the source, in any band, may be a failed subtraction. */
export const uncontradicted = (limits: readonly Moment[], sightings: readonly Sighting[]) =>
  limits.filter(({ mjd }) => between(sightings, mjd - NIGHT_DAYS, mjd + NIGHT_DAYS).length === 0);

export const brightestOf = <Seen extends Moment>(all: readonly Seen[]): Seen | undefined =>
  all.reduce((best, one) => (best && best.magnitude <= one.magnitude ? best : one), all[0]);

/** The lower of two in the middle, so that it is one of them. */
export const middleOf = (values: readonly number[]) =>
  values.toSorted((a, b) => a - b)[(values.length - 1) >> 1];
