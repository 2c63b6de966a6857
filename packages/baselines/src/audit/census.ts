import { ALERT_CLASSES, type AlertClass } from "@aab/core";
import { METADATA_FIELDS, type Metadata, NO_MEASUREMENT } from "@aab/surveys/ztf-only";
import type { Audit } from "./format.ts";

export interface AuditedAlert {
  oid: string;
  label: AlertClass | null;
  metadata: Metadata;
}

/** "ZTF26": the survey, and the year in which it first saw the object. */
const prefixOf = (oid: string) =>
  /^[A-Za-z]*\d{0,2}/.exec(oid)?.[0].slice(0, /^[A-Za-z]+\d/.test(oid) ? 8 : 3) ?? "";

export function repeated(values: readonly string[]): number {
  return values.length - new Set(values).size;
}

export function classCensus(alerts: readonly AuditedAlert[]): Audit["classes"] {
  return ALERT_CLASSES.map((label) => {
    const members = alerts.filter((alert) => alert.label === label);
    const spans = members.flatMap(({ metadata }) => metadata.deltajd ?? []).sort((a, b) => a - b);
    const middle = [Math.floor, Math.ceil].flatMap((round) => spans[round((spans.length - 1) / 2)] ?? []);
    const prefixes = [...Map.groupBy(members, ({ oid }) => prefixOf(oid))].map(
      ([prefix, { length }]) => [prefix, length] as const,
    );
    return {
      label,
      alerts: members.length,
      nights: new Set(
        members.flatMap(({ metadata: { firstmjd } }) => (firstmjd === null ? [] : Math.floor(firstmjd))),
      ).size,
      medianDeltajd: spans.length === 0 ? null : middle.reduce((sum, days) => sum + days) / 2,
      idPrefixes: Object.fromEntries(prefixes.sort(([a], [b]) => (a < b ? -1 : 1))),
    };
  });
}

export function missingFields(alerts: readonly AuditedAlert[]): Audit["missing"] {
  return METADATA_FIELDS.map((field) => {
    const count = (value: number | null) => alerts.filter(({ metadata }) => metadata[field] === value).length;
    return { field, absent: count(null), unmeasured: count(NO_MEASUREMENT) };
  }).filter(({ absent, unmeasured }) => absent + unmeasured > 0);
}
