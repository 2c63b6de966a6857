import type { AlertClass } from "@aab/core";
import type { Random } from "@aab/metrics";
import { columnOf } from "./bins.ts";
import type { Rows } from "./boost.ts";
import type { Example } from "./examples.ts";

/** Of an alert's weight, the part that goes to its copies as newly found. */
const COPIES_SHARE = 0.2;
/** A real alert weighs 1. */
const SIMULATED_WEIGHT = 1 / 3;

/** An alert, or a copy of one. */
interface Row {
  label: AlertClass;
  values: Float64Array;
  weight: number;
}

/** Simulated alerts are scored only where there are no others. */
export function realIfAny(examples: readonly Example[]): readonly Example[] {
  const real = examples.filter(({ simulated }) => !simulated);
  return real.length > 0 ? real : examples;
}

/** An object with many alerts counts no more than another. */
export function rowsOf(examples: readonly Example[]): Row[] {
  const trusted = new Set(realIfAny(examples));
  return [...Map.groupBy(examples, ({ oid }) => oid).values()].flatMap((alerts) =>
    alerts.flatMap((alert) => {
      const { label, values, copies } = alert;
      const weight = (trusted.has(alert) ? 1 : SIMULATED_WEIGHT) / alerts.length;
      return [
        { label, values, weight: weight * (copies.length > 0 ? 1 - COPIES_SHARE : 1) },
        ...copies.map((copy) => ({ label, values: copy, weight: (weight * COPIES_SHARE) / copies.length })),
      ];
    }),
  );
}

export const weightOf = (rows: readonly Row[]) => rows.reduce((sum, { weight }) => sum + weight, 0);

export function binned(rows: readonly Row[], classes: readonly AlertClass[], random: Random): Rows {
  return {
    columns: Array.from(rows[0]?.values ?? [], (_, at) =>
      columnOf(
        rows.map(({ values }) => values[at] as number),
        random,
      ),
    ),
    slots: rows.map(({ label }) => classes.indexOf(label)),
    weights: rows.map(({ weight }) => weight),
  };
}
