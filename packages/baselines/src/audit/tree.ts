import { type Random, randomBelow } from "@aab/metrics";
import { sortedWholes } from "./sort-wholes.ts";

/** Features as columns, with each value's rank among its column's distinct values. Missing ranks lowest. */
export interface Design {
  columns: { name: string; distinct: number[]; ranks: Uint32Array }[];
  /** Class numbers, under `CLASS_SLOTS`. */
  classes: Uint8Array;
}

export type Tree =
  | { verdict: number; size: number; right: number }
  | { column: number; threshold: number; atMost: Tree; over: Tree };

export interface TreeOptions {
  maxDepth: number;
  /** Try only √(columns) of the columns at each split, drawn with this. */
  random?: Random;
}

const CLASS_BITS = 3;
const CLASS_SLOTS = 1 << CLASS_BITS;

export function designOf(rows: readonly Record<string, number | null>[], classes: readonly number[]): Design {
  const columns = Object.keys(rows[0] ?? {}).map((name) => {
    const values = rows.map((row) => row[name] ?? Number.NEGATIVE_INFINITY);
    const distinct = [...new Set(values)].sort((a, b) => a - b);
    const rankOf = new Map(distinct.map((value, rank) => [value, rank]));
    return { name, distinct, ranks: Uint32Array.from(values, (value) => rankOf.get(value) ?? 0) };
  });
  return { columns, classes: Uint8Array.from(classes) };
}

/** Space that a tree's nodes use in turn. */
interface Scratch {
  packed: Uint32Array;
  spare: Uint32Array;
}

/** A CART tree on Gini impurity (Breiman et al. 1984). */
export function growTree(design: Design, given: Uint32Array, { maxDepth, random }: TreeOptions): Tree {
  const rows = given.slice();
  const scratch = { packed: new Uint32Array(rows.length), spare: new Uint32Array(rows.length) };
  const allColumns = [...design.columns.keys()];

  /** Each node has a stretch of `rows`, which it parts in place. */
  function grow(start: number, end: number, depth: number): Tree {
    const counts = new Int32Array(CLASS_SLOTS);
    for (let at = start; at < end; at++) (counts[design.classes[rows[at] as number] as number] as number)++;
    const right = counts.reduce((most, count) => Math.max(most, count));
    const leaf = { verdict: counts.indexOf(right), size: end - start, right };
    if (depth === maxDepth || right === leaf.size) return leaf;

    const own = rows.subarray(start, end);
    const untried = allColumns.slice();
    let wanted = random ? Math.max(1, Math.floor(Math.sqrt(untried.length))) : untried.length;
    let best = { purity: -1, rank: 0, threshold: 0 };
    let column = -1;
    while (wanted > 0 && untried.length > 0) {
      const [tried = 0] = untried.splice(random ? randomBelow(random, untried.length) : 0, 1);
      const split = bestSplit(design, tried, own, counts, scratch);
      // A column that is constant here does not use up a try.
      if (split.purity >= 0) wanted--;
      if (split.purity > best.purity) [best, column] = [split, tried];
    }
    const ranks = design.columns[column]?.ranks;
    if (!ranks) return leaf;

    let middle = start;
    for (let at = start; at < end; at++) {
      const row = rows[at] as number;
      if ((ranks[row] as number) > best.rank) continue;
      rows[at] = rows[middle] as number;
      rows[middle++] = row;
    }
    const atMost = grow(start, middle, depth + 1);
    return { column, threshold: best.threshold, atMost, over: grow(middle, end, depth + 1) };
  }
  return grow(0, rows.length, 0);
}

function valueAt({ columns }: Design, column: number, row: number): number {
  const { distinct, ranks } = columns[column] as Design["columns"][number];
  return distinct[ranks[row] as number] as number;
}

/** Gini impurity is least where Σ count² / size, over both sides, is greatest. */
function bestSplit(
  { columns, classes }: Design,
  column: number,
  rows: Uint32Array,
  counts: Int32Array,
  { packed: unsorted, spare }: Scratch,
): { purity: number; rank: number; threshold: number } {
  const { distinct, ranks } = columns[column] as Design["columns"][number];
  // Rank and class in one integer, so that one sort orders both.
  for (let at = 0; at < rows.length; at++)
    unsorted[at] =
      (ranks[rows[at] as number] as number) * CLASS_SLOTS + (classes[rows[at] as number] as number);
  const packed = sortedWholes(unsorted, spare, rows.length, distinct.length * CLASS_SLOTS);

  const below = new Int32Array(CLASS_SLOTS);
  let squaresBelow = 0;
  let squaresAbove = counts.reduce((sum, count) => sum + count * count, 0);
  const best = { purity: -1, rank: 0, threshold: 0 };
  for (let size = 1; size < rows.length; size++) {
    const moved = (packed[size - 1] as number) & (CLASS_SLOTS - 1);
    const before = (below[moved] as number)++;
    squaresBelow += 2 * before + 1;
    squaresAbove -= 2 * ((counts[moved] as number) - before) - 1;
    const rank = (packed[size - 1] as number) >>> CLASS_BITS;
    const nextRank = (packed[size] as number) >>> CLASS_BITS;
    if (rank === nextRank) continue;
    const purity = squaresBelow / size + squaresAbove / (rows.length - size);
    if (purity <= best.purity) continue;
    const low = distinct[rank] as number;
    const high = distinct[nextRank] as number;
    best.rank = rank;
    best.purity = purity;
    // The midpoint of two neighbouring floats can round up to the higher.
    best.threshold = low / 2 + high / 2 < high ? low / 2 + high / 2 : low;
  }
  return best;
}

export function verdictOf(tree: Tree, design: Design, row: number): number {
  let node = tree;
  while ("column" in node)
    node = valueAt(design, node.column, row) <= node.threshold ? node.atMost : node.over;
  return node.verdict;
}
