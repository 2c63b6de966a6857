import { ALERT_CLASSES, type AlertClass, type Metadata, type Quantity } from "@aab/core";
import { quantityIn, type Survey } from "@aab/surveys";
import type { Audit } from "./format.ts";

export interface AuditedAlert {
  id: string;
  oid: string;
  candid?: string | null | undefined;
  mjd?: number | undefined;
  label: AlertClass | null;
  metadata: Metadata;
}

/** "ZTF26": the survey, and the year in which it first saw the object. */
const objectPrefix = (oid: string) =>
  /^[A-Za-z]*\d{0,2}/.exec(oid)?.[0].slice(0, /^[A-Za-z]+\d/.test(oid) ? 8 : 3) ?? "";

/** The first digits of an alert's own ID count the weeks. */
function prefixOf({ oid, candid = null }: AuditedAlert, survey: Survey): string {
  const id = survey.shownId({ oid, candid });
  return survey.shownIdNames === "alert" ? id.slice(0, 4) : objectPrefix(id);
}

export function repeated(values: readonly string[]): number {
  return values.length - new Set(values).size;
}

export function classCensus(alerts: readonly AuditedAlert[], survey: Survey): Audit["classes"] {
  const nightsIn = (mjds: readonly number[]) =>
    new Set(mjds.map((mjd) => Math.floor(mjd - survey.nightsTurnAt))).size;
  const valuesOf = (members: readonly AuditedAlert[], quantity: Quantity) =>
    members.flatMap(({ metadata }) => quantityIn(metadata, survey, quantity) ?? []);
  const haveTimes = alerts.every(({ mjd }) => mjd !== undefined);
  return ALERT_CLASSES.map((label) => {
    const members = alerts.filter((alert) => alert.label === label);
    const spans = valuesOf(members, "span").sort((a, b) => a - b);
    const middle = [Math.floor, Math.ceil].flatMap((round) => spans[round((spans.length - 1) / 2)] ?? []);
    const prefixes = [...Map.groupBy(members, (alert) => prefixOf(alert, survey))].map(
      ([prefix, { length }]) => [prefix, length] as const,
    );
    return {
      label,
      alerts: members.length,
      nights: nightsIn(valuesOf(members, "date")),
      ...(haveTimes && { alertNights: nightsIn(members.flatMap(({ mjd }) => mjd ?? [])) }),
      medianDeltajd: spans.length === 0 ? null : middle.reduce((sum, days) => sum + days) / 2,
      idPrefixes: Object.fromEntries(prefixes.sort(([a], [b]) => (a < b ? -1 : 1))),
    };
  });
}

export function missingFields(
  alerts: readonly AuditedAlert[],
  { fields, noMeasurement }: Survey,
): Audit["missing"] {
  return fields
    .map(({ name: field }) => {
      const count = (value: number | null) =>
        alerts.filter(({ metadata }) => metadata[field] === value).length;
      return { field, absent: count(null), unmeasured: noMeasurement === null ? 0 : count(noMeasurement) };
    })
    .filter(({ absent, unmeasured }) => absent + unmeasured > 0);
}
