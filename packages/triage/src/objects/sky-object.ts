// An object, from all its stored alerts.
import { knownFromBroker } from "@aab/catalogues/brokers";
import { type AlertClass, type BrokerMatch, compareText, type Known } from "@aab/core";
import { galacticLatitude } from "@aab/sky/galactic";
import { type Host, type Signed, surveyNamed } from "@aab/surveys";
import { type Event, measureCurve } from "../curve/measure.ts";
import { historyOf } from "../curve/onset.ts";
import { Exposures, earliestFirst, middleOf, SAME_EXPOSURE_DAYS } from "../curve/points.ts";
import { type Kept, type KeptAlert, readKept } from "../folder/kept.ts";
import { cutOf } from "../folder/traces.ts";
import { type CurvePoint, FLAG_NAMES, type Flag, type Measurements, type Target } from "../shortlist.ts";
import type { Group } from "./group.ts";
import { spoils, type Vote, verdictOn } from "./verdict.ts";

export interface Judging {
  target: AlertClass;
  minProbability: number;
  isByRules(alert: KeptAlert): boolean;
}

/** All that takes reading the kept alerts. It leaves out the light curve, so that a night's objects fit in memory. */
interface Measured extends Measurements, Event {
  /** Earliest first. */
  alerts: KeptAlert[];
  /** The latest whose light can be trusted, which is shown. */
  lead: KeptAlert;
  /** The one whose probabilities count: the latest that is likely enough, and scored by trees if any is. */
  judged: KeptAlert;
  /** Of the lead. */
  light: Pick<Target, "band" | "magnitudeError">;
  probability: number;
  byRules: boolean;
  /** It is kept only for being so new that the first stage cannot tell it from an asteroid. */
  isDoubtful: boolean;
  host: Host | null;
  hostOffset: number | null;
  /** What its packets' broker had matched it to. */
  known: Known[];
  flags: Flag[];
}

export interface SkyObject extends Measured {
  oid: string;
  ids: string[];
  /** Why it is no candidate, though some of its alerts are kept. */
  left: string | null;
}

/** Where stars' outbursts outnumber supernovae. Within `degreesAlone`, the neighbours need not be counted. */
const PLANE = { degrees: 15, neighbours: 25, degreesAlone: 5 };
/** An asteroid leaves a place within minutes. */
const PASSING_DAYS = 0.005;
const LIKELY_ASTEROID = 0.2;

const signedOf = (kept: Kept): Signed => ({ fields: kept.details.fields, open: () => kept });

const voteOf = (alert: KeptAlert, good: ReadonlySet<KeptAlert>): Vote => ({
  survey: alert.survey,
  mjd: alert.mjd,
  isGood: good.has(alert),
  cut: cutOf(alert),
});

function goodAmong(alerts: readonly KeptAlert[], { target, minProbability }: Judging) {
  const passed = alerts.filter(({ stage }) => stage !== "cut");
  const likely = passed.filter(({ probabilities }) => probabilities[target] >= minProbability);
  const good = likely.length > 0 ? likely : passed.filter(({ isDoubtful }) => isDoubtful);
  return { good: new Set(good), isDoubtful: likely.length === 0 };
}

/** Of two in the last exposure, the likelier and then the brighter. */
function latestOf(alerts: readonly KeptAlert[], target: AlertClass): KeptAlert | undefined {
  const last = Number(alerts.at(-1)?.mjd);
  return alerts
    .filter(({ mjd }) => mjd > last - SAME_EXPOSURE_DAYS)
    .sort(
      (a, b) =>
        b.probabilities[target] - a.probabilities[target] ||
        (a.magnitude ?? 99) - (b.magnitude ?? 99) ||
        compareText(a.candid, b.candid),
    )[0];
}

/** Reads each of an object's alerts once, and gives their light curve. */
export function curveOf(
  { alerts, lead }: Pick<Measured, "alerts" | "lead">,
  visit?: (kept: Kept, alert: KeptAlert) => void,
): CurvePoint[] {
  const exposures = new Exposures();
  for (const alert of alerts) {
    const kept = readKept(alert);
    // A saved object keeps its spoilt alerts too, and their light is not its own.
    if (alert === lead || !spoils(cutOf(alert)))
      exposures.add(kept.details.lightCurve, alert.survey === lead.survey ? undefined : alert.survey);
    visit?.(kept, alert);
  }
  return exposures.curve;
}

/** Each alert's position has its own error, so the middle offset is the best. */
function likeliestHost(hosts: readonly Host[]): Host | null {
  const offsetOf = (host: Host) => (host.kind === "none" ? Infinity : (host.offset ?? Number.MAX_VALUE));
  const placed = hosts.map(offsetOf).filter((offset) => offset < Number.MAX_VALUE);
  const offset = middleOf(placed.length > 0 ? placed : hosts.map(offsetOf));
  return hosts.findLast((host) => offsetOf(host) === offset) ?? null;
}

/** Throws if one of the alerts is damaged. */
export function measureAlerts(alerts: KeptAlert[], judging: Judging): Measured {
  const { target, isByRules } = judging;
  const { good, isDoubtful } = goodAmong(alerts, judging);
  // A saved object is watched through alerts that would not list it.
  const sound = alerts.filter((alert) => !spoils(cutOf(alert)));
  const lead = (latestOf(sound, target) ?? latestOf(alerts, target)) as KeptAlert;
  const byTrees = [...good].filter((alert) => !isByRules(alert));
  const judged = latestOf(byTrees, target) ?? latestOf([...good], target) ?? lead;

  const history = { firstMjd: Infinity, detections: 0 };
  const [hosts, matches] = [[] as Host[], [] as BrokerMatch[]];
  let [neighbours, isBlemished] = [0, false];
  let light: Measured["light"] = { band: null, magnitudeError: null };
  const curve = curveOf({ alerts, lead }, (kept, alert) => {
    const survey = surveyNamed(alert.survey);
    const [{ host, crowding, blemish, artifact }, signed] = [survey.signs, signedOf(kept)];
    const its = historyOf(kept, alert.mjd, survey);
    history.firstMjd = Math.min(history.firstMjd, its.firstMjd);
    history.detections = Math.max(history.detections, its.detections);
    hosts.push(...[host?.(signed) ?? []].flat());
    neighbours = Math.max(neighbours, crowding?.of(signed) || 0);
    if (alert === lead) {
      isBlemished = Boolean(artifact?.(signed) || blemish?.(signed));
      const { filter_band: band, sigmapsf } = survey.partATruth(kept.metadata);
      light = { band, magnitudeError: Number(sigmapsf) > 0 ? sigmapsf : null };
    }
    matches.push(...(kept.brokerMatches ?? []));
  });
  const { measurements, event } = measureCurve(curve, lead.mjd, history);
  const host = likeliestHost(hosts);
  const latitude = Math.abs(galacticLatitude(lead));
  const isBrief = !measurements.ageIsLimit && Number(measurements.age) < PASSING_DAYS;
  const raised: Partial<Record<Flag, boolean>> = {
    "variable-for-years": event.isVariableForYears,
    erratic: event.isErratic,
    "crowded-plane":
      latitude < PLANE.degreesAlone || (latitude < PLANE.degrees && neighbours >= PLANE.neighbours),
    hostless: host?.kind === "none",
    "seen-once": event.sightings <= 1 && isBrief,
    "poor-image": isBlemished,
    "possible-asteroid":
      target !== "asteroid" && isBrief && (isDoubtful || judged.probabilities.asteroid >= LIKELY_ASTEROID),
  };
  return {
    ...measurements,
    ...event,
    alerts,
    lead,
    judged,
    light,
    probability: judged.probabilities[target],
    byRules: isByRules(judged),
    isDoubtful,
    host,
    hostOffset: host && host.kind !== "none" ? host.offset : null,
    known: knownFromBroker(matches),
    flags: FLAG_NAMES.filter((name) => raised[name]),
  };
}

/** Adds what the alerts that were not kept say. */
export function objectOf(measured: Measured, { traces }: Group, judging: Judging): SkyObject {
  const { alerts, flags } = measured;
  const { good } = goodAmong(alerts, judging);
  const { left, hasPoorLastAlert } = verdictOn(
    [...alerts.map((alert) => voteOf(alert, good)), ...traces.map((trace) => ({ ...trace, isGood: false }))],
    measured.byRules || measured.isDoubtful ? null : measured.judged.survey,
  );
  const others = traces.toSorted((a, b) => earliestFirst(a, b) || compareText(a.oid, b.oid));
  const ids = [...new Set([...good, ...alerts, ...others].map(({ oid }) => oid))];
  return {
    ...measured,
    oid: ids[0] as string,
    ids,
    left: good.size === 0 ? "none of its alerts would list it" : left,
    flags: FLAG_NAMES.filter((name) =>
      name === "poor-last-alert" ? hasPoorLastAlert : flags.includes(name),
    ),
  };
}
