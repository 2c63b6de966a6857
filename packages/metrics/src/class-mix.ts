import { ALERT_CLASSES, type AlertClass, recordOf } from "@aab/core/classes";
import { type Confusion, confusion } from "./confusion.ts";
import { ratio } from "./inference/proportion.ts";
import { Sample } from "./inference/sample.ts";
import type { Interval } from "./inference/wilson.ts";
import { type ScoreRecord, scorable } from "./record.ts";
import { sum } from "./summary.ts";

/** Weights in any unit. A class left out has none. */
export type ClassMix = Partial<Record<AlertClass, number>>;

/**
 * Of the alerts given each class, the share that would be right in a stream with this mix of true classes.
 * All are null if the mix includes a class that the run never saw, whose mistakes are unknown.
 *
 * @example precisionAtMix(score(records).confusion, { SN: 1, AGN: 4, VS: 40, asteroid: 5, bogus: 50 })
 */
export function precisionAtMix(
  { classes }: Pick<Confusion, "classes">,
  mix: ClassMix,
): Record<AlertClass, number | null> {
  for (const [name, weight] of Object.entries(mix)) {
    if (!ALERT_CLASSES.some((known) => known === name) || !(weight >= 0 && Number.isFinite(weight))) {
      throw new RangeError(
        `A class mix gives ${ALERT_CLASSES.join(", ")} weights of 0 or more, not ${name} = ${weight}.`,
      );
    }
  }
  const seen = recordOf(ALERT_CLASSES, (truth) => sum(Object.values(classes[truth])));
  if (ALERT_CLASSES.some((truth) => mix[truth] && seen[truth] === 0))
    return recordOf(ALERT_CLASSES, () => null);

  const flow = (truth: AlertClass, predicted: AlertClass) =>
    (mix[truth] ?? 0) * (ratio(classes[truth][predicted], seen[truth]) ?? 0);
  return recordOf(ALERT_CLASSES, (name) =>
    ratio(flow(name, name), sum(ALERT_CLASSES.map((truth) => flow(truth, name)))),
  );
}

/**
 * 95% intervals for `precisionAtMix`. A common class that was never seen to be mistaken may still be, now
 * and then, so the Wilson intervals of all the rates are combined (Zou and Donner 2008). They err on the wide side.
 */
export function precisionIntervalsAtMix(
  records: readonly ScoreRecord[],
  mix: ClassMix,
): Record<AlertClass, Interval | null> {
  const rows = scorable(records);
  const precision = precisionAtMix(confusion(rows), mix);
  const share = new Sample(rows).byKind(
    ({ label, predicted }) =>
      10 * ALERT_CLASSES.indexOf(label) + ALERT_CLASSES.indexOf(predicted as AlertClass),
  );
  const flow = (truth: AlertClass, predicted: AlertClass) => {
    const { value, ci95 } = share((record) =>
      record.label === truth ? record.predicted === predicted : null,
    );
    const [middle = 0, low = 0, high = 0] = [value ?? 0, ...(ci95 ?? [])].map(
      (rate) => rate * (mix[truth] ?? 0),
    );
    return { middle, low, high };
  };
  return recordOf(ALERT_CLASSES, (name): Interval | null => {
    if (precision[name] === null) return null;
    const right = flow(name, name);
    const wrong = ALERT_CLASSES.filter((truth) => truth !== name).map((truth) => flow(truth, name));
    const total = sum(wrong.map(({ middle }) => middle));
    const least = Math.max(0, total - Math.hypot(...wrong.map(({ middle, low }) => middle - low)));
    const most = total + Math.hypot(...wrong.map(({ middle, high }) => high - middle));
    return [ratio(right.low, right.low + most) ?? 0, ratio(right.high, right.high + least) ?? 0];
  });
}
