import { ALERT_CLASSES, type AlertClass, type LabelEvidence, type Place } from "@aab/core";
import { type Labelable, mjdAt } from "@aab/tables/cells";

export const DAYS_BEFORE_PEAK = 100;
export const DAYS_AFTER_PEAK = 400;

/** An alert, as far as a table can be matched to it. */
export type Sighting = Labelable & { [Key in keyof Place]?: Place[Key] | undefined };

/** The MJDs at which the year in a name such as SN 2011fe begins and ends. */
export function yearOf(name: string): [number, number] | null {
  const year = Number(/^(?:SN|AT|TDE)? ?((?:18|19|20)\d\d) ?[a-z]{1,4}$/i.exec(name)?.[1]);
  return year ? [mjdAt(Date.UTC(year, 0)), mjdAt(Date.UTC(year + 1, 0))] : null;
}

/** Days from a supernova's dates to an alert, which are negative before them. */
export function daysFrom([first, last]: readonly [number, number], mjd: number): number {
  return mjd < first ? mjd - first : Math.max(0, mjd - last);
}

export const isInTime = (days: number) => days >= -DAYS_BEFORE_PEAK && days <= DAYS_AFTER_PEAK;

export const isClass = (says: string): says is AlertClass => ALERT_CLASSES.some((name) => name === says);

/** Why an alert has no label. Where several hold, the first is given. */
export const REASONS = ["conflict", "outside", "mistimed", "unknown", "untyped", "unmatched"] as const;
export type Reason = (typeof REASONS)[number];

/** A class needs every firm type to agree. A supernova of another time, and a row with no known type, have no say. */
export function verdictOf(evidence: readonly LabelEvidence[]): AlertClass | Reason {
  if (evidence.some(({ disputed }) => disputed)) return "conflict";
  const said = new Set<string>(evidence.map(({ says }) => says));
  const [label, rival] = [...said].filter(isClass);
  if (label) return rival || said.has("outside") ? "conflict" : label;
  return REASONS.find((reason) => said.has(reason)) ?? "unmatched";
}
