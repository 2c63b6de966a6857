// What has become of the objects that were saved.
import type { Band } from "@aab/core";
import type { Choice } from "../choices/choice.ts";
import { meansByBand } from "../curve/measure.ts";
import type { NightMean } from "../curve/nights.ts";
import { SAME_EXPOSURE_DAYS, sightingsIn } from "../curve/points.ts";
import { cutOf } from "../folder/traces.ts";
import { curveOf, type SkyObject } from "../objects/sky-object.ts";
import { spoils } from "../objects/verdict.ts";
import { classifiedAs, directionOf, hasChanged, isSignificant, type Saved } from "../shortlist.ts";
import type { Ranking } from "./rank.ts";
import { placeOfChoice, type Scanned } from "./scanned.ts";

/** Another band's night may stand for the time of saving, if it is this near. */
const NEAR_DAYS = 3;
/** With a clear trend behind it, a change this large need not be significant alone. */
const LEAST_CHANGE = 0.1;
/** For a file that gives a magnitude and no error. */
const USUAL_ERROR = 0.1;

type Light = Pick<Saved, "change"> & { words: string };
const UNSEEN: Light = { change: null, words: "no new alert" };

function lightSince({ facts, listMjd }: Choice, object: SkyObject): Light {
  const { lead, alerts } = object;
  const unseen = object.flags.includes("poor-last-alert")
    ? { change: null, words: "no good new alert" }
    : UNSEEN;
  // A typed file says neither when nor how bright, so these alerts are taken for the news.
  const savedAt = facts?.mjd ?? listMjd ?? Number(alerts[0]?.mjd) - 2 * SAME_EXPOSURE_DAYS;
  const since = savedAt + SAME_EXPOSURE_DAYS;
  if (lead.mjd <= since || spoils(cutOf(lead))) return unseen;
  const sightings = sightingsIn(curveOf(object)).filter(({ mjd }) => mjd < lead.mjd + SAME_EXPOSURE_DAYS);
  const now = sightings.at(-1);
  if (!now) return UNSEEN;
  if (now.isNegative) return { change: "faded", words: "faded below its reference" };

  const [before, after] = [true, false].map((isBefore) =>
    meansByBand(sightings.filter(({ mjd }) => mjd <= since === isBefore)),
  ) as [Map<Band, NightMean[]>, Map<Band, NightMean[]>];
  const thenIn = (band: Band) =>
    facts?.band === band && facts.magnitude !== null
      ? { magnitude: facts.magnitude, error: facts.magnitudeError ?? USUAL_ERROR }
      : (before.get(band)?.findLast(({ mjd }) => mjd > since - NEAR_DAYS) ??
        after.get(band)?.slice(0, -1)[0]);
  const pairs = [...after]
    .flatMap(([band, nights]) => {
      const [from, to] = [thenIn(band), nights.at(-1)];
      if (!from || !to) return [];
      const gain = from.magnitude - to.magnitude;
      const isTrend =
        Math.abs(gain) >= LEAST_CHANGE && directionOf(object) === (gain > 0 ? "rising" : "fading");
      return { to, gain, isClear: isTrend || isSignificant(gain, Math.hypot(from.error, to.error)) };
    })
    .sort((a, b) => b.to.mjd - a.to.mjd);
  // A noisy band that came last does not hide a change in another.
  const clear = pairs.filter(({ to, isClear }) => isClear && to.mjd > now.mjd - NEAR_DAYS);
  const pair = clear.find(({ to }) => to.band === object.trend?.band) ?? clear[0] ?? pairs[0];
  if (!pair) return { change: null, words: `seen again, at ${now.band} = ${now.magnitude.toFixed(2)}` };

  const { to, gain, isClear } = pair;
  const level = `${to.band} = ${to.magnitude.toFixed(2)}`;
  if (!isClear) return { change: null, words: `no clear change, at ${level}` };
  const change = gain > 0 ? "brightened" : "faded";
  return { change, words: `${change} by ${Math.abs(gain).toFixed(2)} mag, to ${level}` };
}

/** Those that have changed come first. */
export function newsOfSaved(scanned: Scanned, { objects, knownOf, knownAt }: Ranking): Saved[] {
  if (scanned.saved.length === 0) return [];
  const objectsOf = new Map(objects.flatMap((object) => scanned.idsOf(object).map((oid) => [oid, object])));
  const all = scanned.saved.flatMap((choice): Saved | [] => {
    const object = objectsOf.get(choice.oid);
    if (object && scanned.on(object)?.oid !== choice.oid) return [];
    const { change, words } = object ? lightSince(choice, object) : UNSEEN;
    const type = classifiedAs(object ? knownOf(object) : knownAt(placeOfChoice(choice)));
    const newType = choice.facts?.classifiedAs ? null : type;
    return {
      oid: choice.oid,
      change,
      classifiedAs: newType,
      news: newType ? `classified as ${newType}; ${words}` : words,
    };
  });
  return all.sort((a, b) => Number(hasChanged(b)) - Number(hasChanged(a)));
}
