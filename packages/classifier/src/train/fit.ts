import { foldsByObject } from "@aab/baselines/folds";
import { ALERT_CLASSES, type AlertClass } from "@aab/core";
import type { Random } from "@aab/metrics";
import type { Classifier } from "../format.ts";
import { mixOf, probabilitiesOf } from "../probabilities.ts";
import { Trees } from "../trees.ts";
import { boost, type Growth } from "./boost.ts";
import type { Example } from "./examples.ts";
import { binned, realIfAny, rowsOf, weightOf } from "./rows.ts";

type Fitted = Pick<Classifier, "classes" | "mix" | "sharpness" | "trees">;

const GROWTH: Growth = { rounds: 150, depth: 4, longestStep: Infinity };
const CALIBRATION_FOLDS = 3;
const SHARPNESSES = Array.from({ length: 31 }, (_, step) => (10 + step) / 20);

function grown(examples: readonly Example[], random: Random): Fitted {
  const classes = ALERT_CLASSES.filter((name) => examples.some(({ label }) => label === name));
  const rows = rowsOf(examples);
  const shares = classes.map((name) => weightOf(rows.filter(({ label }) => label === name)) / weightOf(rows));
  // Scores start from the shares, so the trees hold only the evidence.
  const starts = shares.map((share) => rows.map(() => Math.log(share)));
  const mix = shares.map((share) => Number(share.toPrecision(3)));
  return { classes, mix, sharpness: 1, trees: boost(binned(rows, classes, random), starts, GROWTH, random) };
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
