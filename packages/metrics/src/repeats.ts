import type { AlertClass } from "@aab/core/classes";
import { type Calibration, calibration } from "./calibration/calibration.ts";
import type { Proportion } from "./inference/proportion.ts";
import { Sample, share } from "./inference/sample.ts";
import type { Scored } from "./record.ts";
import { mean } from "./summary.ts";

/** Over the alerts that have two replies or more. */
export interface Repeats {
  alerts: number;
  /** The most replies that one alert has. */
  most: number;
  /** Alerts whose most frequent class is right. A tie, or no readable reply, is wrong. */
  majority: Proportion;
  ties: number;
  /** A reply's agreement is the share of its alert's other replies that name the same class. */
  meanAgreement: number | null;
  /** Of agreement, as a confidence signal. */
  calibration: Calibration;
}

/** Null when no alert was asked more than once. */
export function repeats(rows: readonly Scored[]): Repeats | null {
  const groups = [...Map.groupBy(rows, ({ id }, index) => id ?? index).values()].filter(
    ({ length }) => length > 1,
  );
  if (groups.length === 0) return null;
  const agreement = new Map<Scored, number>();
  const verdicts = groups.map((group) => {
    const votes = new Map<AlertClass, number>();
    for (const { predicted } of group) if (predicted) votes.set(predicted, (votes.get(predicted) ?? 0) + 1);
    for (const record of group) {
      if (record.predicted)
        agreement.set(record, ((votes.get(record.predicted) ?? 1) - 1) / (group.length - 1));
    }
    const winners = [...votes].filter(([, count]) => count === Math.max(...votes.values()));
    const { cluster, label } = group[0] as Scored;
    return { cluster, tied: winners.length > 1, right: winners.length === 1 && winners[0]?.[0] === label };
  });
  const confidenceOf = (record: Scored) => agreement.get(record) ?? null;
  return {
    alerts: groups.length,
    most: groups.reduce((most, { length }) => Math.max(most, length), 0),
    majority: share(verdicts, ({ right }) => right),
    ties: verdicts.filter(({ tied }) => tied).length,
    meanAgreement: mean(groups.flat().flatMap((record) => confidenceOf(record) ?? [])),
    calibration: calibration(new Sample(groups.flat()), {
      confidenceOf,
      top: 1,
      thresholds: [0.5, 1],
      bins: null,
    }),
  };
}
