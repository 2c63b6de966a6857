// Which alerts are of one object.
import { SkyIndex, separation } from "@aab/catalogues/sky";
import { compareText } from "@aab/core";
import { DEGREE, type Position } from "@aab/sky/angles";
import type { KeptAlert } from "../folder/kept.ts";
import type { Trace, Traces } from "../folder/traces.ts";
import { SAME_PLACE_ARCSEC } from "../terms.ts";

/** IDs are snapped to this grid, so that any number of them at one place cost no more than one. */
const STEPS_IN_A_DEGREE = 20 * 3600;

export interface Group {
  /** Earliest first. */
  alerts: KeptAlert[];
  traces: Trace[];
}

/** Of alerts in one exposure, the same is last however they were read. */
const inOrderOfTime = (a: KeptAlert, b: KeptAlert) => a.mjd - b.mjd || compareText(a.candid, b.candid);

/** A body that passes over a place is not the object there. */
export const mayJoin = (cut: string | null) => cut !== "asteroid";

function meanPlace(alerts: readonly Position[]): Position {
  const sum = (of: (ra: number, dec: number) => number) =>
    alerts.reduce((total, { ra, dec }) => total + of(ra * DEGREE, dec * DEGREE), 0);
  const x = sum((ra, dec) => Math.cos(dec) * Math.cos(ra));
  const y = sum((ra, dec) => Math.cos(dec) * Math.sin(ra));
  const z = sum((_, dec) => Math.sin(dec));
  const snapped = (radians: number) => Math.round((radians / DEGREE) * STEPS_IN_A_DEGREE) / STEPS_IN_A_DEGREE;
  return { ra: (snapped(Math.atan2(y, x)) + 360) % 360, dec: snapped(Math.atan2(z, Math.hypot(x, y))) };
}

type Spot = Position & { ids: KeptAlert[][]; group?: Group };

/** IDs that are near each other are one object, and so are their neighbours. An alert that was not kept joins an object, and never links two. */
export function groupsOf(kept: Iterable<KeptAlert>, traces: Traces): Group[] {
  const spots = new Map<string, Spot>();
  for (const alerts of Map.groupBy([...kept].sort(inOrderOfTime), ({ oid }) => oid).values()) {
    const place = meanPlace(alerts);
    const key = `${place.ra} ${place.dec}`;
    const spot = spots.get(key) ?? { ...place, ids: [] };
    spot.ids.push(alerts);
    spots.set(key, spot);
  }
  if (spots.size === 0) return [];

  const sky = new SkyIndex(spots.values(), SAME_PLACE_ARCSEC);
  const [groups, byOid] = [[] as Group[], new Map<string, Group>()];
  for (const first of spots.values()) {
    if (first.group) continue;
    const linked = new Set([first]);
    for (const spot of linked) for (const near of sky.near(spot)) linked.add(near);
    const group = { alerts: [...linked].flatMap(({ ids }) => ids.flat()).sort(inOrderOfTime), traces: [] };
    for (const spot of linked) spot.group = group;
    for (const { oid } of group.alerts) byOid.set(oid, group);
    groups.push(group);
  }
  const nearest = (trace: Trace) => {
    const near = mayJoin(trace.cut) ? sky.near(trace) : [];
    return near.reduce((a, b) => (a && separation(a, trace) <= separation(b, trace) ? a : b), near[0]);
  };
  traces.forEach((trace) => {
    (byOid.get(trace.oid) ?? nearest(trace)?.group)?.traces.push(trace);
  });
  return groups;
}
