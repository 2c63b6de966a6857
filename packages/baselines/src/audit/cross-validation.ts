import { type Random, randomBelow } from "@aab/metrics";
import { CLASS_SLOTS } from "./sample.ts";
import { type Design, growTree, predictionsOf } from "./tree.ts";

export const FOLDS = 5;
const TREES = 100;
export const RULE_DEPTH = 3;
const FOREST_DEPTH = 64;

/** Trains on some rows, and classifies others. */
export type Learner = (design: Design, training: Uint32Array, testing: Uint32Array) => number[];

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return items
    .map((item) => ({ item, draw: random.next() }))
    .sort((a, b) => a.draw - b.draw)
    .map(({ item }) => item);
}

/** Each row's fold. An object's alerts stay together, and each class is dealt evenly. */
export function foldsByObject(
  rows: readonly { oid: string; label: string }[],
  random: Random,
  folds = FOLDS,
): number[] {
  const objects = shuffled([...new Map(rows.map(({ oid, label }) => [oid, label]))], random);
  const byClass = [...Map.groupBy(objects, ([, label]) => label).values()].flat();
  const foldOf = new Map(byClass.map(([oid], index) => [oid, index % folds]));
  return rows.map(({ oid }) => foldOf.get(oid) ?? 0);
}

export const shallowTree: Learner = (design, training, testing) => {
  const tree = growTree(design, training, { maxDepth: RULE_DEPTH });
  return [...predictionsOf(tree, design, testing)];
};

/** A random forest (Breiman 2001). Each tree draws as many rows as there are, up to `mostDraws`. */
export function forest(random: Random, mostDraws: number): Learner {
  return (design, training, testing) => {
    const votes = new Int32Array(testing.length * CLASS_SLOTS);
    const resampled = new Uint32Array(Math.min(training.length, mostDraws));
    for (let grown = 0; grown < TREES; grown++) {
      for (let at = 0; at < resampled.length; at++)
        resampled[at] = training[randomBelow(random, training.length)] ?? 0;
      const tree = growTree(design, resampled, { maxDepth: FOREST_DEPTH, random });
      const predictions = predictionsOf(tree, design, testing);
      for (let at = 0; at < predictions.length; at++)
        (votes[at * CLASS_SLOTS + (predictions[at] as number)] as number)++;
    }
    return Array.from(testing, (_, at) => {
      const tally = votes.subarray(at * CLASS_SLOTS, (at + 1) * CLASS_SLOTS);
      return tally.indexOf(Math.max(...tally));
    });
  };
}

/** Each row's class, as predicted by what was learnt from the other folds. */
export function crossValidate(design: Design, folds: readonly number[], learn: Learner): number[] {
  const rows = Uint32Array.from(folds.keys());
  const heldOut = new Array<number>(rows.length);
  for (let fold = 0; fold < FOLDS; fold++) {
    const testing = rows.filter((row) => folds[row] === fold);
    const training = rows.filter((row) => folds[row] !== fold);
    for (const [at, predicted] of learn(design, training, testing).entries())
      heldOut[testing[at] as number] = predicted;
  }
  return heldOut;
}
