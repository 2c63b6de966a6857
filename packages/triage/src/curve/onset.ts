// When the present event began. A survey's own first detection may be a blip on the host, years before.
import type { Metadata } from "@aab/core";
import { quantityIn, type Survey } from "@aab/surveys";
import {
  between,
  brightestOf,
  countNights,
  type Moment,
  SAME_EXPOSURE_DAYS,
  type Sighting,
} from "./points.ts";

/** The survey's own record of an object, which reaches further back and fainter than a packet's light curve. */
export interface History {
  firstMjd: number;
  detections: number;
}

export function historyOf({ metadata }: { metadata: Metadata }, mjd: number, survey: Survey): History {
  return {
    firstMjd: mjd - (quantityIn(metadata, survey, "span") ?? 0),
    detections: quantityIn(metadata, survey, "detections") ?? 0,
  };
}

interface Onset {
  mjd: number;
  /** No limit shows the source absent before it, so the event may be older. */
  isLatestPossible: boolean;
  isVariableForYears: boolean;
}

/** A supernova takes about this long to rise, so a shorter gap is within one event. */
const RISE_DAYS = 15;
/** A longer gap is a season, in which anything may have happened. */
const SEASON_DAYS = 100;
const YEAR_DAYS = 365;
/** A limit tells against a source that is this many magnitudes brighter. */
const TELLING = 0.5;
/** A first detection is barely over the limits. After nothing but old blips, any deeper limit tells. */
const AFTER_BLIPS = 0;
/** More detections than this are no blips. */
const MOST_BLIPS = 10;
/** So many before a quiet spell, or that many in all, are years of variation and not one long event. */
const [MANY_EARLIER, MANY] = [50, 200];
/** Or more than one long event would give, which is this many times its last month's. */
const MONTHS_OF_AN_EVENT = 7;

/** `sightings` and `limits` are in order of time, and there is a sighting. */
export function onsetOf(sightings: readonly Sighting[], limits: readonly Moment[], history: History): Onset {
  const [first, now] = [sightings[0], sightings.at(-1)] as [Sighting, Sighting];
  const firstMjd = Math.min(history.firstMjd, first.mjd);
  const isOld = now.mjd - firstMjd > YEAR_DAYS;
  const unseen = Math.max(0, history.detections - sightings.length);
  /** One night's limits may be a failed subtraction, so it takes two to show a source gone. */
  const quietNights = (from: number, to: number, magnitude: number, margin = TELLING) =>
    countNights(between(limits, from, to).filter((limit) => limit.magnitude > magnitude + margin));
  const earlyPeak = ({ mjd }: Sighting) =>
    Number(brightestOf(between(sightings, mjd - SAME_EXPOSURE_DAYS, mjd + RISE_DAYS))?.magnitude);
  const beginsAt = (at: number, isLatestPossible = false): Onset => ({
    mjd: (sightings[at] as Sighting).mjd,
    isLatestPossible,
    isVariableForYears: isOld && !isLatestPossible && unseen + at >= MANY_EARLIER,
  });

  for (let at = sightings.length - 1; at > 0; at--) {
    const [before, next] = [sightings[at - 1], sightings[at]] as [Sighting, Sighting];
    const gap = next.mjd - before.mjd;
    const isBlip = () => at <= 2 && countNights(sightings.slice(0, at)) === 1;
    if (gap > RISE_DAYS) {
      const isOldBlip = gap > SEASON_DAYS && isBlip();
      const quiet = quietNights(before.mjd, next.mjd, earlyPeak(next), isOldBlip ? AFTER_BLIPS : TELLING);
      // A source that is back as it was has not been away, whatever the limits say.
      const isAnew = gap > SEASON_DAYS || earlyPeak(next) < before.magnitude - TELLING;
      if (quiet >= 2 && isAnew) return beginsAt(at);
      if (isOldBlip) return beginsAt(at, quiet === 0);
    } else if (
      isBlip() &&
      first.mjd - firstMjd < 1 &&
      quietNights(before.mjd, next.mjd, Math.max(before.magnitude, next.magnitude)) >= 2
    )
      return beginsAt(at);
  }

  const gap = first.mjd - firstMjd;
  const isFewBlips = gap > SEASON_DAYS && unseen <= MOST_BLIPS;
  const margin = isFewBlips ? AFTER_BLIPS : TELLING;
  const quiet = gap > RISE_DAYS ? quietNights(firstMjd, first.mjd, earlyPeak(first), margin) : 0;
  // A source that was often detected just before, and does not rise, has only had some bad images.
  const isContradicted =
    gap < SEASON_DAYS && unseen > MOST_BLIPS && earlyPeak(first) > first.magnitude - TELLING;
  if ((quiet >= 2 && !isContradicted) || (quiet === 1 && isFewBlips)) return beginsAt(0);

  const lastMonth = between(sightings, now.mjd - 30, Infinity).length;
  const all = Math.max(history.detections, sightings.length);
  const isBusy = all >= MANY || (all > MOST_BLIPS && all > MONTHS_OF_AN_EVENT * lastMonth);
  if (isFewBlips || (gap > YEAR_DAYS && !isBusy)) return beginsAt(0, true);
  return { mjd: firstMjd, isLatestPossible: false, isVariableForYears: isOld && isBusy };
}
