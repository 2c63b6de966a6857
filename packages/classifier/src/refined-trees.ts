import type { Classifier, Refinement } from "./format.ts";
import { Trees } from "./trees.ts";

type Base = Pick<Classifier, "classes" | "mix" | "sharpness" | "trees">;
type Scorer = Pick<Trees, "scores" | "credit">;

/** ln Σ exp, without overflow. */
export function logTotal(logs: readonly number[]): number {
  const highest = Math.max(...logs);
  return highest + Math.log(logs.reduce((sum, term) => sum + Math.exp(term - highest), 0));
}

/** The logarithms of the odds that a classifier's scores give some of its classes. */
export function logOddsOf({ classes, mix, sharpness }: Base, scores: Float64Array, some: Base["classes"]) {
  return some.map((name) => {
    const slot = classes.indexOf(name);
    return Math.log(mix[slot] as number) + sharpness * (scores[slot] as number);
  });
}

/**
 * The further trees add to the log odds of their classes, whose sum is then put back to what it was. So every
 * other class keeps its probability, even for alerts unlike any that the further trees saw.
 */
export function refinedTrees(base: Base, refinement: Pick<Refinement, "classes" | "trees">): Scorer {
  const first = new Trees(base.trees, base.classes.length);
  if (refinement.trees.length === 0) return first;
  const further = new Trees(refinement.trees, refinement.classes.length);
  const slots = refinement.classes.map((name) => base.classes.indexOf(name));

  function scores(values: Float64Array): Float64Array {
    const [all, steps] = [first.scores(values), further.scores(values)];
    const before = logOddsOf(base, all, refinement.classes);
    const excess = logTotal(before.map((odds, at) => odds + (steps[at] as number))) - logTotal(before);
    for (const [at, slot] of slots.entries())
      (all[slot] as number) += ((steps[at] as number) - excess) / base.sharpness;
    return all;
  }

  function credit(values: Float64Array, classWeights: readonly number[]): Float64Array {
    const odds = logOddsOf(base, scores(values), refinement.classes);
    const weights = slots.map((slot) => classWeights[slot] as number);
    const [total, weight] = [logTotal(odds), weights.reduce((sum, one) => sum + one)];
    // What one of these classes gains, the others lose as far as they are likely.
    const added = further.credit(
      values,
      weights.map((one, at) => (one - weight * Math.exp((odds[at] as number) - total)) / base.sharpness),
    );
    return first.credit(values, classWeights).map((one, at) => one + (added[at] as number));
  }

  return { scores, credit };
}

export const treesOf = (classifier: Classifier): Scorer =>
  refinedTrees(classifier, classifier.refinement ?? { classes: [], trees: [] });
