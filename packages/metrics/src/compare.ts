import { ALERT_CLASSES, type AlertClass, recordOf } from "@aab/core/classes";
import { type PairedTest, pairedTest } from "./inference/paired.ts";
import { ratio } from "./inference/proportion.ts";
import { type Corrected, corrected } from "./inference/significance.ts";
import { type IdentifiedRecord, pairUp, resultsByAlert } from "./pairs.ts";
import { sum } from "./summary.ts";

export interface Comparison extends PairedTest {
  /** Alerts with a label and a reply in both runs. Every figure is over these. */
  n: number;
  /** Each run's accuracy, and the first minus the second. */
  first: number | null;
  second: number | null;
  delta: number | null;
  /** Alerts on which one run did better than the other. */
  onlyFirst: number;
  onlySecond: number;
}

/** Two runs on the same alerts, paired by `id`. An unreadable reply is wrong. */
export function compare(first: readonly IdentifiedRecord[], second: readonly IdentifiedRecord[]): Comparison {
  const pairs = pairUp(resultsByAlert(first), resultsByAlert(second));
  // Sorted, so that thirds add up alike in any order.
  const rightIn = (run: "first" | "second") => sum(pairs.map((pair) => pair[run]).sort((a, b) => a - b));
  const [a, b] = [rightIn("first"), rightIn("second")];
  return {
    n: pairs.length,
    first: ratio(a, pairs.length),
    second: ratio(b, pairs.length),
    delta: ratio(a - b, pairs.length),
    onlyFirst: pairs.filter((pair) => pair.first > pair.second).length,
    onlySecond: pairs.filter((pair) => pair.second > pair.first).length,
    ...pairedTest(pairs),
  };
}

/** The same for each true class, corrected for there being several. */
export function compareByClass(
  first: readonly IdentifiedRecord[],
  second: readonly IdentifiedRecord[],
): Record<AlertClass, Corrected<Comparison>> {
  const ofClass = (records: readonly IdentifiedRecord[], name: AlertClass) =>
    records.filter(({ label }) => label === name);
  const tests = corrected(ALERT_CLASSES.map((name) => compare(ofClass(first, name), ofClass(second, name))));
  return recordOf(ALERT_CLASSES, (name) => tests[ALERT_CLASSES.indexOf(name)] as Corrected<Comparison>);
}
