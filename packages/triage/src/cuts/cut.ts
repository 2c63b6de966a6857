import type { SurveyName } from "@aab/core";
import { type Glance, NO_MEASUREMENT } from "@aab/surveys";

export type Limits = Record<string, number>;

/** Gives what it found, if that cuts the alert. */
type Test<Own extends Limits> = (alert: Glance, limits: Own) => string | false;

/** A reason to look no further. It passes every alert of a survey for which it has no test. */
export interface Cut<Own extends Limits = Limits> extends Partial<Record<SurveyName, Test<Own>>> {
  limits: Own;
  /** What it cuts, in words. */
  rule(limits: Own): string;
}

export const cut = <Own extends Limits>(spec: Cut<Own>) => spec as unknown as Cut;

/** NaN where the packet has no measurement, so that no comparison with it can cut an alert. */
export function field({ fields }: Glance, name: string): number {
  const value = fields[name];
  return typeof value === "number" && value !== NO_MEASUREMENT ? value : Number.NaN;
}

/** A score, a distance or a magnitude. Older packets mark a missing one with other negative numbers than −999. */
export function size(alert: Glance, name: string): number {
  const value = field(alert, name);
  return value >= 0 ? value : Number.NaN;
}

export const short = (value: number) => Number(value.toPrecision(4));

/** Such as "sgscore1 0.98, distpsnr1 0.12". */
export function quoted(alert: Glance, ...names: string[]): string {
  return names.map((name) => `${name} ${short(field(alert, name))}`).join(", ");
}

/** Days since ZTF first detected it. */
export function ztfAge(alert: Glance): number {
  const start = field(alert, "jdstarthist");
  return start > 0 ? field(alert, "jd") - start : Number.NaN;
}
