// One band's sightings as a magnitude for each night, without the outliers.
import { isSignificant } from "../shortlist.ts";
import { type Moment, middleOf, NIGHT_DAYS, type Sighting, spells } from "./points.ts";

export interface NightMean extends Moment {
  error: number;
  sightings: Sighting[];
}

/** No number of exposures averages away a night's calibration. */
const NIGHT_ERROR = 0.02;
/** A smaller jump is no outlier, however small its errors. */
const LEAST_JUMP = 0.3;
/** Nor is one that this many magnitudes a day would explain. */
const STEADY_RATE = 0.1;
/** With fewer nights, nothing says which of them is the odd one. */
const LEAST_NIGHTS = 4;

/** If a greater share is odd, it is the source that is. */
const MOST_OUTLIERS = 0.25;

/** `beside` is from another night, and decides between two that disagree. */
function agreeing(night: readonly Sighting[], beside: Sighting | undefined): Sighting[] {
  const voters = night.length === 2 && beside ? [...night, beside] : night;
  const middle = Number(middleOf(voters.map(({ magnitude }) => magnitude)));
  const near = night.filter(({ magnitude, error }) => {
    const excess = Math.abs(magnitude - middle) - LEAST_JUMP;
    return excess < 0 || !isSignificant(excess, error);
  });
  return near.length > 0 ? near : [...night];
}

function meanOf(sightings: Sighting[]): NightMean {
  const sum = (of: (one: Sighting) => number) =>
    sightings.reduce((total, one) => total + of(one) / one.error ** 2, 0);
  const [weight, { mjd, band }] = [sum(() => 1), sightings[0] as Sighting];
  const magnitude = sum((one) => one.magnitude) / weight;
  const scatter = sum((one) => (one.magnitude - magnitude) ** 2) / Math.max(1, sightings.length - 1);
  const error = Math.hypot(Math.sqrt(Math.max(1, scatter) / weight), NIGHT_ERROR);
  return { mjd: mjd + sum((one) => one.mjd - mjd) / weight, band, magnitude, error, sightings };
}

/** Whether a night is far to one side of its neighbour, and of where that and the next were heading. */
function jumps(night: NightMean, sign: number, near: NightMean | undefined, far: NightMean | undefined) {
  if (!near) return true;
  const isBeyond = (expected: number, error: number, allowed: number) => {
    const excess = sign * (night.magnitude - expected) - allowed;
    return excess > 0 && isSignificant(excess + allowed, Math.hypot(night.error, error));
  };
  const days = night.mjd - near.mjd;
  if (!isBeyond(near.magnitude, near.error, Math.max(LEAST_JUMP, STEADY_RATE * Math.abs(days)))) return false;
  if (!far) return true;
  const reach = days / (near.mjd - far.mjd);
  const heading = near.magnitude + reach * (near.magnitude - far.magnitude);
  return isBeyond(heading, near.error, LEAST_JUMP);
}

/** A true peak is where one side was heading, and two exposures that agree are believed. */
function isOutlier(night: NightMean, at: number, nights: readonly NightMean[]): boolean {
  if (nights.length < LEAST_NIGHTS || night.sightings.length > 1) return false;
  return [1, -1].some((sign) =>
    [1, -1].every((step) => jumps(night, sign, nights[at + step], nights[at + 2 * step])),
  );
}

export function nightMeans(ofOneBand: readonly Sighting[]): NightMean[] {
  const nights = spells(ofOneBand, NIGHT_DAYS).map((night, at, all) =>
    meanOf(agreeing(night, all[at - 1]?.at(-1) ?? all[at + 1]?.[0])),
  );
  // An end has one neighbour to go by, so it is judged once the outliers inside have gone.
  const isEnd = (at: number, { length }: readonly NightMean[]) => at === 0 || at === length - 1;
  const sound = nights
    .filter((night, at, all) => isEnd(at, all) || !isOutlier(night, at, all))
    .filter((night, at, all) => !isEnd(at, all) || !isOutlier(night, at, all));
  return nights.length - sound.length > Math.max(1, MOST_OUTLIERS * nights.length) ? nights : sound;
}
