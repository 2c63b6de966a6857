import { foldsByObject } from "@aab/baselines/folds";
import type { AlertClass } from "@aab/core";
import type { Random } from "@aab/metrics";
import type { Classifier, StoredTree } from "../format.ts";
import { mixOf } from "../probabilities.ts";
import { logOddsOf, logTotal } from "../refined-trees.ts";
import { Trees } from "../trees.ts";
import { boost, type Growth } from "./boost.ts";
import type { Example } from "./examples.ts";
import { meanByObject } from "./object-means.ts";
import { binned, realIfAny, rowsOf, weightOf } from "./rows.ts";

/** The step is capped: where the base is sure and wrong, the loss has no curvature to bound Newton's step. */
const GROWTH: Omit<Growth, "rounds"> = { depth: 2, longestStep: 0.3 };
const ROUNDS = [5, 10, 20, 40, 80];
const FOLDS = 5;
/** From labels that were picked by their looks alone, to labels that were picked by their class alone. */
const PICKED_BY_CLASS = [0, 0.25, 0.5, 0.75, 1];

const plus = (odds: readonly number[], steps: ArrayLike<number>) =>
  odds.map((one, at) => one + (steps[at] as number));

const leastBy = <Item>(items: readonly Item[], cost: (item: Item) => number): Item =>
  items.map((item) => ({ item, cost: cost(item) })).reduce((best, one) => (one.cost < best.cost ? one : best))
    .item;

/** Gives a function that grows trees on top of `base`, to tell `classes` apart. It grows none if none would help. */
export function furtherTrees(base: Classifier, classes: AlertClass[], random: Random) {
  const [trees, mix] = [new Trees(base.trees, base.classes.length), mixOf(base)];
  const known = new Map<Float64Array, number[]>();
  function baseOdds(values: Float64Array): number[] {
    const odds = known.get(values) ?? logOddsOf(base, trees.scores(values), classes);
    known.set(values, odds);
    return odds;
  }
  const lossOf = (label: AlertClass, odds: number[]) =>
    logTotal(odds) - (odds[classes.indexOf(label)] as number);

  /**
   * Observers label what they save, so one class is far commoner in their labels than in the sky. The `tilt` is the
   * shift in log odds that this explains. Growth starts from it, so the trees do not learn it.
   */
  function grown(examples: readonly Example[], rounds: number) {
    const rows = rowsOf(examples);
    const whole = classes.map((name) =>
      Math.log((1 + weightOf(rows.filter(({ label }) => label === name))) / mix[name]),
    );
    const tilt = leastBy(
      PICKED_BY_CLASS.map((part) => whole.map((one) => part * one)),
      (tried) =>
        rows.reduce((sum, row) => sum + row.weight * lossOf(row.label, plus(baseOdds(row.values), tried)), 0),
    );
    const odds = rows.map(({ values }) => plus(baseOdds(values), tilt));
    const starts = classes.map((_, slot) => odds.map((one) => (one[slot] as number) - logTotal(one)));
    return { tilt, trees: boost(binned(rows, classes, random), starts, { ...GROWTH, rounds }, random) };
  }

  /** The rounds that most lower the loss on held-out objects, if any lower it by more than the standard error. */
  function bestRounds(examples: readonly Example[]): number {
    const folds = foldsByObject(examples, random, FOLDS);
    const scored = new Set(realIfAny(examples));
    const tried = ROUNDS.map((rounds) => ({ rounds, changes: [] as { oid: string; value: number }[] }));
    for (const fold of new Set(folds)) {
      const training = examples.filter((_, at) => folds[at] !== fold);
      const testing = examples.filter((one, at) => folds[at] === fold && scored.has(one));
      const { tilt, trees } = grown(training, Math.max(...ROUNDS));
      // The loss is that of the classifier as it will be used, so the labels are weighted to undo the tilt.
      const untilted = (label: AlertClass) => Math.exp(-(tilt[classes.indexOf(label)] as number));
      const usual = training.reduce((sum, { label }) => sum + untilted(label), 0) / training.length;
      for (const { rounds, changes } of tried) {
        const further = new Trees(trees.slice(0, rounds * classes.length), classes.length);
        for (const { oid, label, values } of testing) {
          const odds = baseOdds(values);
          const change = lossOf(label, plus(odds, further.scores(values))) - lossOf(label, odds);
          changes.push({ oid, value: (change * untilted(label)) / usual });
        }
      }
    }
    const means = tried.map(({ rounds, changes }) => ({ rounds, ...meanByObject(changes) }));
    const clear = means.filter(({ mean, se }) => mean + se < 0);
    return clear.length > 0 ? leastBy(clear, ({ mean }) => mean).rounds : 0;
  }

  return (examples: readonly Example[]): StoredTree[] => {
    const taught = examples.filter(({ label }) => classes.includes(label));
    const rounds = bestRounds(taught);
    return rounds > 0 ? grown(taught, rounds).trees : [];
  };
}
