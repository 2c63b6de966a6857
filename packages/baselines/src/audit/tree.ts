import { type Random, randomBelow } from "@aab/metrics";
import { type Column, type Leaf, Sample, type Split } from "./sample.ts";

/** Features as columns. */
export interface Design {
  columns: Column[];
  /** Class numbers, under `CLASS_SLOTS`. */
  classes: Uint8Array;
}

export type Tree = Leaf | { column: number; threshold: number; atMost: Tree; over: Tree };

export interface TreeOptions {
  maxDepth: number;
  /** Try only √(columns) of the columns at each split, drawn with this. */
  random?: Random;
}

export function designOf(rows: readonly Record<string, number | null>[], classes: readonly number[]): Design {
  const columns = Object.keys(rows[0] ?? {}).map((name) => {
    const values = rows.map((row) => row[name] ?? Number.NEGATIVE_INFINITY);
    const distinct = [...new Set(values)].sort((a, b) => a - b);
    const rankOf = new Map(distinct.map((value, rank) => [value, rank]));
    const ranks = Uint32Array.from(values, (value) => rankOf.get(value) ?? 0);
    return { name, values: Float64Array.from(values), distinct, ranks };
  });
  return { columns, classes: Uint8Array.from(classes) };
}

/** A CART tree on Gini impurity (Breiman et al. 1984). A row counts as often as it is given. */
export function growTree(design: Design, given: Uint32Array, { maxDepth, random }: TreeOptions): Tree {
  const { columns } = design;
  const sample = new Sample(design.classes, given);
  const untried = new Uint32Array(columns.length);
  const tries = random ? Math.max(1, Math.floor(Math.sqrt(columns.length))) : columns.length;

  function grow(start: number, end: number, depth: number): Tree {
    const leaf = sample.focusOn(start, end);
    if (depth === maxDepth || leaf.right === leaf.size) return leaf;

    for (let at = 0; at < untried.length; at++) untried[at] = at;
    let best: Split | null = null;
    let column = 0;
    for (let left = untried.length, wanted = tries; wanted > 0 && left > 0; left--) {
      const drawn = random ? randomBelow(random, left) : 0;
      const tried = untried[drawn] as number;
      for (let at = drawn + 1; at < left; at++) untried[at - 1] = untried[at] as number;
      const split = sample.bestSplit(columns[tried] as Column);
      // A column that is constant here does not use up a try.
      if (!split) continue;
      wanted--;
      if (best && split.purity <= best.purity) continue;
      best = split;
      column = tried;
    }
    if (!best) return leaf;

    const middle = sample.part(columns[column] as Column, best.rank);
    const atMost = grow(start, middle, depth + 1);
    return { column, threshold: best.threshold, atMost, over: grow(middle, end, depth + 1) };
  }
  return grow(0, sample.length, 0);
}

/** Each row's class. The rows go down the tree together, which is several times quicker than one by one. */
export function predictionsOf(tree: Tree, { columns }: Design, rows: Uint32Array): Uint8Array {
  const predictions = new Uint8Array(rows.length);
  const places = rows.map((_, at) => at);
  function send(node: Tree, start: number, end: number): void {
    if (start === end) return;
    if (!("column" in node)) {
      for (let at = start; at < end; at++) predictions[places[at] as number] = node.predicted;
      return;
    }
    const { values } = columns[node.column] as Column;
    const { threshold } = node;
    let middle = start;
    for (let at = start; at < end; at++) {
      const place = places[at] as number;
      places[at] = places[middle] as number;
      places[middle] = place;
      middle += Number((values[rows[place] as number] as number) <= threshold);
    }
    send(node.atMost, start, middle);
    send(node.over, middle, end);
  }
  send(tree, 0, rows.length);
  return predictions;
}
