// Gradient-boosted trees on the softmax loss (Friedman 2001), with Newton steps over binned values (Chen and Guestrin 2016).
import { type Random, randomBelow } from "@aab/metrics";
import { LEAF, type StoredTree } from "../format.ts";
import { BINS, type Column } from "./bins.ts";

const LEARNING_RATE = 0.1;
const COLUMN_SHARE = 0.2;
const ROW_SHARE = 0.7;
/** With many labels, this bounds the time that a round takes. */
const MOST_ROWS = 4000;
const RIDGE = 1;
/** In objects. With few labels it is a share of the rows, so that a tree can still split. */
const LEAST_LEAF = 6;
const LEAST_LEAF_SHARE = 0.05;

export interface Rows {
  columns: Column[];
  /** Each row's class, counted from 0. */
  slots: number[];
  weights: number[];
}

export interface Growth {
  rounds: number;
  depth: number;
  /** The most that one leaf may add to a score, or take from it. */
  longestStep: number;
}

/** The loss's derivatives at each row, for one class. */
interface Slopes {
  first: Float64Array;
  second: Float64Array;
}

const histogram = new Float64Array(3 * BINS);
const gainOf = (first: number, second: number) => (first * first) / (second + RIDGE);

function bestSplit({ columns, weights }: Rows, { first, second }: Slopes, rows: number[], random: Random) {
  const total = { first: 0, second: 0, weight: 0 };
  for (const row of rows) {
    total.first += first[row] as number;
    total.second += second[row] as number;
    total.weight += weights[row] as number;
  }
  const best = { gain: gainOf(total.first, total.second) + 1e-6, column: LEAF, bin: 0, share: 0 };
  const leastLeaf = Math.min(LEAST_LEAF, LEAST_LEAF_SHARE * weights.length);
  const untried = [...columns.keys()].filter((column) => columns[column]?.thresholds.length);
  for (let tries = Math.min(untried.length, Math.ceil(COLUMN_SHARE * columns.length)); tries > 0; tries--) {
    const [column = 0] = untried.splice(randomBelow(random, untried.length), 1);
    const { bins, thresholds } = columns[column] as Column;
    histogram.fill(0);
    for (const row of rows) {
      const at = 3 * (bins[row] as number);
      (histogram[at] as number) += first[row] as number;
      (histogram[at + 1] as number) += second[row] as number;
      (histogram[at + 2] as number) += weights[row] as number;
    }
    const below = { first: 0, second: 0, weight: 0 };
    for (let bin = 0; bin < thresholds.length; bin++) {
      below.first += histogram[3 * bin] as number;
      below.second += histogram[3 * bin + 1] as number;
      below.weight += histogram[3 * bin + 2] as number;
      if (Math.min(below.weight, total.weight - below.weight) < leastLeaf) continue;
      const gain =
        gainOf(below.first, below.second) + gainOf(total.first - below.first, total.second - below.second);
      if (gain > best.gain) Object.assign(best, { gain, column, bin, share: below.weight / total.weight });
    }
  }
  return best;
}

/** Grows a tree on the `drawn` rows, and adds its leaves to every row's score. */
function growTree(
  data: Rows,
  slopes: Slopes,
  drawn: number[],
  scores: Float64Array,
  growth: Growth,
  random: Random,
): StoredTree {
  const tree: StoredTree = { nodes: [], values: [], shares: [] };
  const grow = (rows: number[], reached: number[], depth: number): void => {
    const split = depth < growth.depth ? bestSplit(data, slopes, rows, random) : undefined;
    const column = split && data.columns[split.column];
    if (!column) {
      const sum = (terms: Float64Array) => rows.reduce((total, row) => total + (terms[row] as number), 0);
      const newton = (-LEARNING_RATE * sum(slopes.first)) / (sum(slopes.second) + RIDGE);
      const step = Math.sign(newton) * Number(Math.min(Math.abs(newton), growth.longestStep).toFixed(4)) || 0;
      tree.nodes.push(LEAF);
      tree.values.push(step);
      for (const row of reached) (scores[row] as number) += step;
      return;
    }
    tree.nodes.push(split.column);
    tree.values.push(column.thresholds[split.bin] as number);
    tree.shares.push(Math.round(100 * split.share));
    const [[rowsAtMost, rowsOver], [atMost, over]] = [
      parted(rows, column, split.bin),
      parted(reached, column, split.bin),
    ];
    grow(rowsAtMost, atMost, depth + 1);
    grow(rowsOver, over, depth + 1);
  };
  grow(
    drawn,
    Array.from(data.slots, (_, row) => row),
    0,
  );
  return tree;
}

function parted(rows: number[], { bins }: Column, bin: number): [atMost: number[], over: number[]] {
  const sides: [number[], number[]] = [[], []];
  for (const row of rows) ((bins[row] as number) <= bin ? sides[0] : sides[1]).push(row);
  return sides;
}

/** One tree for each class in each round. `starts` has, for each class, every row's score before the first. */
export function boost(
  data: Rows,
  starts: readonly (readonly number[])[],
  growth: Growth,
  random: Random,
): StoredTree[] {
  const { slots, weights } = data;
  const scores = starts.map((start) => Float64Array.from(start));
  const slopes = starts.map(() => ({
    first: new Float64Array(slots.length),
    second: new Float64Array(slots.length),
  }));
  const drawnShare = Math.min(ROW_SHARE, MOST_ROWS / slots.length);
  return Array.from({ length: growth.rounds }, () => {
    const drawn = [...slots.keys()].filter(() => randomBelow(random, 2 ** 20) < drawnShare * 2 ** 20);
    for (const row of drawn) {
      const odds = scores.map((score) => Math.exp(score[row] as number));
      const total = odds.reduce((sum, term) => sum + term);
      slopes.forEach(({ first, second }, slot) => {
        const probability = (odds[slot] as number) / total;
        first[row] = (weights[row] as number) * (probability - Number(slots[row] === slot));
        second[row] = (weights[row] as number) * probability * (1 - probability);
      });
    }
    return slopes.map((slope, slot) =>
      growTree(data, slope, drawn, scores[slot] as Float64Array, growth, random),
    );
  }).flat();
}
