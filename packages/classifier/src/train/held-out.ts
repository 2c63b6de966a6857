import { foldsByObject } from "@aab/baselines/folds";
import { ALERT_CLASSES, type AlertClass, recordOf } from "@aab/core";
import { type Proportion, type Random, share } from "@aab/metrics";
import { likeliest, mixOf, probabilitiesOf } from "../probabilities.ts";
import type { Probabilities } from "../stage.ts";
import { Trees } from "../trees.ts";
import type { Example } from "./examples.ts";
import { classCount, fit } from "./fit.ts";

/** What a classifier that never saw its object made of an alert. */
interface Prediction {
  example: Example;
  withMatch: Probabilities;
  withoutMatch: Probabilities;
  /** For its copies as newly found. */
  copies: Probabilities[];
}

export const OBJECT_FOLDS = 10;
/** Fewer, since a few nights usually hold most of the labels. */
const NIGHT_FOLDS = 5;

/** Calibrating each fold anew is three quarters of the work. Past this many alerts, one number cannot overfit. */
const RECALIBRATED_UP_TO = 1200;

/** Each example's fold; null for one that is only trained on. */
type Folds = readonly (number | null)[];

export const byObject = (examples: readonly Example[], random: Random): Folds =>
  foldsByObject(examples, random, OBJECT_FOLDS);

/** Whole nights, the fullest first, each to the emptiest fold. Simulated nights mean nothing. */
export function byNight(examples: readonly Example[]): Folds {
  const dated = examples.filter(({ night, simulated }) => night !== null && !simulated);
  const sizes = Array.from({ length: NIGHT_FOLDS }, () => 0);
  const foldOf = new Map<Example, number>();
  for (const alerts of [...Map.groupBy(dated, ({ night }) => night).values()].sort(
    (a, b) => b.length - a.length,
  )) {
    const fold = sizes.indexOf(Math.min(...sizes));
    (sizes[fold] as number) += alerts.length;
    for (const alert of alerts) foldOf.set(alert, fold);
  }
  return examples.map((example) => foldOf.get(example) ?? null);
}

/** Null if some fold leaves fewer than two classes to train on. An object is never on both sides. */
export function heldOut(
  examples: readonly Example[],
  folds: Folds,
  random: Random,
  sharpness: number,
): Prediction[] | null {
  const predictions: Prediction[] = [];
  for (const fold of new Set(folds.filter((one) => one !== null))) {
    const testing = examples.filter((_, at) => folds[at] === fold);
    const tested = new Set(testing.map(({ oid }) => oid));
    const training = examples.filter(({ oid }) => !tested.has(oid));
    if (classCount(training) < 2) return null;
    const fitted = fit(training, random, examples.length > RECALIBRATED_UP_TO ? sharpness : undefined);
    const [trees, mix] = [new Trees(fitted.trees, fitted.classes.length), mixOf(fitted)];
    const classify = (values: Float64Array, isMatched: boolean) =>
      probabilitiesOf(trees.scores(values), fitted, mix, isMatched);
    for (const example of testing)
      predictions.push({
        example,
        withMatch: classify(example.values, example.isMatched),
        withoutMatch: classify(example.values, false),
        copies: example.copies.map((values) => classify(values, false)),
      });
  }
  return predictions;
}

/** The share of alerts that are given their label. */
export type Accuracies = ReturnType<typeof accuraciesOf>;

/** An object's alerts are not independent, so the intervals count objects. */
export function shareOf<One extends { example: Example }>(
  predictions: readonly One[],
  holds: (one: One) => boolean,
): Proportion {
  return share(
    predictions.map((one) => ({ cluster: one.example.oid, one })),
    ({ one }) => holds(one),
  );
}

export function accuraciesOf(predictions: readonly Prediction[]) {
  const rightBy = (classOf: (one: Prediction) => AlertClass) =>
    shareOf(predictions, (one) => classOf(one) === one.example.label);
  return {
    classifier: rightBy(({ withMatch }) => likeliest(withMatch)),
    withoutMatch: rightBy(({ withoutMatch }) => likeliest(withoutMatch)),
    rules: rightBy(({ example }) => example.byRules),
  };
}

export const accuraciesByClass = (predictions: readonly Prediction[]) =>
  recordOf(ALERT_CLASSES, (name) =>
    accuraciesOf(predictions.filter(({ example }) => example.label === name)),
  );

const CALIBRATION_EDGES = [0, 0.5, 0.7, 0.9, 0.99, 1];

/** Alerts by the probability of their likeliest class, without the asteroid match. */
export function calibrationOf(predictions: readonly Prediction[]) {
  const stated = ({ withoutMatch }: Prediction) => withoutMatch[likeliest(withoutMatch)];
  return CALIBRATION_EDGES.slice(1).flatMap((to, at) => {
    const from = CALIBRATION_EDGES[at] as number;
    const members = predictions.filter((one) => stated(one) > from && stated(one) <= to);
    const mean = members.reduce((sum, one) => sum + stated(one), 0) / members.length;
    return members.length > 0 ? [{ from, to, stated: mean, right: accuraciesOf(members).withoutMatch }] : [];
  });
}

/** How many supernovae would still be called so at their first detection. */
export function youngSupernovaeOf(predictions: readonly Prediction[]): Proportion {
  const older = predictions.filter(({ example, copies }) => example.label === "SN" && copies.length > 0);
  return shareOf(older, ({ copies: [first] }) => first !== undefined && likeliest(first) === "SN");
}
