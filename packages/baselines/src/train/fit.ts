import type { AlertClass } from "@aab/core";
import { type Random, randomBelow } from "@aab/metrics";
import { sharesOf } from "../first-stage/class-mix.ts";
import { type Classifier, LEAF, MAX_TREE_DEPTH, type StoredTree } from "../first-stage/format.ts";
import { probabilitiesOf } from "../first-stage/probabilities.ts";
import { VotingTree } from "../first-stage/votes.ts";
import { type Design, designOf, growTree, type Tree } from "../forest/tree.ts";

/** A labelled alert, as numbers. */
export interface Example {
  oid: string;
  label: AlertClass;
  simulated: boolean;
  values: Float64Array;
  /** The values of its copies as newly found. */
  copies: Float64Array[];
}

export type Fitted = Pick<Classifier, "classes" | "sharpness" | "trees">;

export const TREES = 150;
const FEWEST_TO_SPLIT = 12;
/** With many labels, this bounds the size of a tree and of the file. */
const MOST_SPLITS = 400;
const SHARPNESSES = Array.from({ length: 26 }, (_, step) => (5 + step) / 10);
const THRESHOLD_DIGITS = 4;

/** An unknown value takes that of a random alert, so that being unknown says nothing of the class. */
function filledDesign(rows: readonly Float64Array[], classes: number[], random: Random): Design {
  const known = Array.from(rows[0] ?? [], (_, column) =>
    rows.map((row) => row[column] as number).filter((value) => !Number.isNaN(value)),
  );
  const filled = rows.map((row) =>
    Object.fromEntries(
      known.map((values, column) => [
        column,
        Number.isNaN(row[column])
          ? (values[randomBelow(random, values.length)] ?? 0)
          : (row[column] as number),
      ]),
    ),
  );
  return designOf(filled, classes);
}

function stored(tree: Tree, classes: number, into: StoredTree = { nodes: [], thresholds: [], counts: [] }) {
  if ("column" in tree) {
    into.nodes.push(tree.column);
    into.thresholds.push(Number(tree.threshold.toPrecision(THRESHOLD_DIGITS)));
    stored(tree.atMost, classes, into);
    stored(tree.over, classes, into);
  } else {
    into.nodes.push(LEAF);
    into.counts.push(...(tree.counts ?? []).slice(0, classes));
  }
  return into;
}

/** The power that gives the least log loss, with each class counting equally. */
function bestSharpness(judged: { label: AlertClass; votes: Float64Array }[], classes: AlertClass[]): number {
  const mix = sharesOf(undefined, classes);
  const byClass = [...Map.groupBy(judged, ({ label }) => label).values()];
  const losses = SHARPNESSES.map((sharpness) => {
    let loss = 0;
    for (const members of byClass)
      for (const { label, votes } of members)
        loss -= Math.log(probabilitiesOf(votes, { classes, sharpness }, mix, false)[label]) / members.length;
    return loss;
  });
  return SHARPNESSES[losses.indexOf(Math.min(...losses))] ?? 1;
}

/** A random forest (Breiman 2001) that resamples objects, calibrated on the objects that each tree did not draw. */
export function fit(examples: readonly Example[], classes: AlertClass[], random: Random): Fitted {
  const rows: Float64Array[] = [];
  const slots: number[] = [];
  const objects = [...Map.groupBy(examples, ({ oid }) => oid).values()].map((alerts) => ({
    alerts: alerts.map((alert) => ({
      ...alert,
      votes: new Float64Array(classes.length),
      rows: [alert.values, ...alert.copies].map((values) => {
        slots.push(classes.indexOf(alert.label));
        return rows.push(values) - 1;
      }),
    })),
  }));
  const design = filledDesign(rows, slots, random);

  const trees = Array.from({ length: TREES }, () => {
    const drawn = objects.map(() => objects[randomBelow(random, objects.length)] as (typeof objects)[number]);
    // One alert of each, so that an object with many counts no more than another.
    const sample = drawn.flatMap(({ alerts }) => {
      const { rows: [own = 0, ...copies] = [], simulated } = alerts[randomBelow(random, alerts.length)] ?? {};
      const copy = copies[randomBelow(random, copies.length)] ?? own;
      return simulated ? [own] : [own, own, copy];
    });
    const fewestToSplit = Math.max(
      Math.min(FEWEST_TO_SPLIT, sample.length / 20),
      sample.length / MOST_SPLITS,
    );
    const grown = growTree(design, Uint32Array.from(sample), {
      maxDepth: MAX_TREE_DEPTH,
      fewestToSplit,
      random,
    });
    const tree = stored(grown, classes.length);
    const [voter, inBag] = [new VotingTree(tree, classes.length), new Set(drawn)];
    for (const object of objects)
      if (!inBag.has(object)) for (const { values, votes } of object.alerts) voter.vote(values, votes);
    return tree;
  });

  const judged = objects.flatMap(({ alerts }) => alerts);
  const real = judged.filter(({ simulated }) => !simulated);
  return { classes, trees, sharpness: bestSharpness(real.length > 0 ? real : judged, classes) };
}
