import { foldsByObject } from "@aab/baselines/folds";
import { ALERT_CLASSES, type AlertClass } from "@aab/core";
import type { Random } from "@aab/metrics";
import type { Classifier } from "../format.ts";
import { mixOf, probabilitiesOf } from "../probabilities.ts";
import { Trees } from "../trees.ts";
import { columnOf } from "./bins.ts";
import { boost } from "./boost.ts";
import type { Example } from "./examples.ts";

export type Fitted = Pick<Classifier, "classes" | "mix" | "sharpness" | "trees">;

/** Of an alert's weight, the part that goes to its copies as newly found. */
const COPIES_SHARE = 0.2;
/** Beside a real one. */
const SIMULATED_WEIGHT = 1 / 3;
const CALIBRATION_FOLDS = 3;
const SHARPNESSES = Array.from({ length: 31 }, (_, step) => (10 + step) / 20);

/** Simulated alerts are scored only where there are no others. */
export function realIfAny(examples: readonly Example[]): readonly Example[] {
  const real = examples.filter(({ simulated }) => !simulated);
  return real.length > 0 ? real : examples;
}

function grown(examples: readonly Example[], random: Random): Fitted {
  const classes = ALERT_CLASSES.filter((name) => examples.some(({ label }) => label === name));
  const trusted = new Set(realIfAny(examples));
  // An object with many alerts counts no more than another.
  const rows = [...Map.groupBy(examples, ({ oid }) => oid).values()].flatMap((alerts) =>
    alerts.flatMap((alert) => {
      const { label, values, copies } = alert;
      const weight = (trusted.has(alert) ? 1 : SIMULATED_WEIGHT) / alerts.length;
      return [
        { label, values, weight: weight * (copies.length > 0 ? 1 - COPIES_SHARE : 1) },
        ...copies.map((copy) => ({ label, values: copy, weight: (weight * COPIES_SHARE) / copies.length })),
      ];
    }),
  );
  const weightOf = (some: typeof rows) => some.reduce((sum, { weight }) => sum + weight, 0);
  const shares = classes.map((name) => weightOf(rows.filter(({ label }) => label === name)) / weightOf(rows));
  const data = {
    columns: Array.from(examples[0]?.values ?? [], (_, at) =>
      columnOf(
        rows.map(({ values }) => values[at] as number),
        random,
      ),
    ),
    slots: rows.map(({ label }) => classes.indexOf(label)),
    weights: rows.map(({ weight }) => weight),
  };
  const mix = shares.map((share) => Number(share.toPrecision(3)));
  return { classes, mix, sharpness: 1, trees: boost(data, shares, random) };
}

/** The sharpness that gives the least log loss on objects that are held out. */
function bestSharpness(examples: readonly Example[], random: Random): number {
  const folds = foldsByObject(examples, random, CALIBRATION_FOLDS);
  const scored = new Set(realIfAny(examples));
  const losses = SHARPNESSES.map(() => 0);
  for (let fold = 0; fold < CALIBRATION_FOLDS; fold++) {
    const training = examples.filter((_, at) => folds[at] !== fold);
    if (classCount(training) < 2) continue;
    const fitted = grown(training, random);
    const { classes } = fitted;
    const [trees, mix] = [new Trees(fitted.trees, classes.length), mixOf(fitted)];
    for (const { label, values } of examples.filter((one, at) => folds[at] === fold && scored.has(one))) {
      if (!classes.includes(label)) continue;
      const scores = trees.scores(values);
      for (const [at, sharpness] of SHARPNESSES.entries())
        (losses[at] as number) -= Math.log(
          probabilitiesOf(scores, { classes, sharpness }, mix, false)[label],
        );
    }
  }
  return SHARPNESSES[losses.indexOf(Math.min(...losses))] ?? 1;
}

export const classCount = (examples: readonly { label: AlertClass }[]) =>
  new Set(examples.map(({ label }) => label)).size;

/** The examples must be of two classes or more. */
export function fit(examples: readonly Example[], random: Random, sharpness?: number): Fitted {
  return { ...grown(examples, random), sharpness: sharpness ?? bestSharpness(examples, random) };
}
