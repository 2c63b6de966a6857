import { type Random, randomBelow } from "@aab/metrics";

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

const CLASS_SLOTS = 8;

export function designOf(rows: readonly Record<string, number | null>[], classes: readonly number[]): Design {
  const columns = Object.keys(rows[0] ?? {}).map((name) => {
    const values = rows.map((row) => row[name] ?? Number.NEGATIVE_INFINITY);
    const distinct = [...new Set(values)].sort((a, b) => a - b);
    const rankOf = new Map(distinct.map((value, rank) => [value, rank]));
    return { name, distinct, ranks: Uint32Array.from(values, (value) => rankOf.get(value) ?? 0) };
  });
  return { columns, classes: Uint8Array.from(classes) };
}

/** A CART tree on Gini impurity (Breiman et al. 1984). */
export function growTree(design: Design, rows: Uint32Array, { maxDepth, random }: TreeOptions): Tree {
  const counts = new Int32Array(CLASS_SLOTS);
  for (const row of rows) (counts[design.classes[row] as number] as number)++;
  const right = Math.max(...counts);
  const leaf = { verdict: counts.indexOf(right), size: rows.length, right };
  if (maxDepth === 0 || right === rows.length) return leaf;

  const untried = [...design.columns.keys()];
  let wanted = random ? Math.max(1, Math.floor(Math.sqrt(untried.length))) : untried.length;
  let best = { purity: -1, column: -1, threshold: 0 };
  while (wanted > 0 && untried.length > 0) {
    const [column = 0] = untried.splice(random ? randomBelow(random, untried.length) : 0, 1);
    const split = bestSplit(design, column, rows, counts);
    // A column that is constant here does not use up a try.
    if (split.purity >= 0) wanted--;
    if (split.purity > best.purity) best = { ...split, column };
  }
  if (best.column < 0) return leaf;

  const { column, threshold } = best;
  const side = (atMost: boolean) =>
    growTree(
      design,
      rows.filter((row) => valueAt(design, column, row) <= threshold === atMost),
      { maxDepth: maxDepth - 1, random },
    );
  return { column, threshold, atMost: side(true), over: side(false) };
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
): { purity: number; threshold: number } {
  const { distinct, ranks } = columns[column] as Design["columns"][number];
  // Rank and class in one integer, so that a native sort orders both.
  const packed = new Uint32Array(rows.length);
  for (let at = 0; at < rows.length; at++)
    packed[at] =
      (ranks[rows[at] as number] as number) * CLASS_SLOTS + (classes[rows[at] as number] as number);
  packed.sort();

  const below = new Int32Array(CLASS_SLOTS);
  let squaresBelow = 0;
  let squaresAbove = counts.reduce((sum, count) => sum + count * count, 0);
  const best = { purity: -1, threshold: 0 };
  for (let size = 1; size < packed.length; size++) {
    const moved = (packed[size - 1] as number) % CLASS_SLOTS;
    const before = (below[moved] as number)++;
    squaresBelow += 2 * before + 1;
    squaresAbove -= 2 * ((counts[moved] as number) - before) - 1;
    const rank = ((packed[size - 1] as number) / CLASS_SLOTS) | 0;
    const nextRank = ((packed[size] as number) / CLASS_SLOTS) | 0;
    const purity = squaresBelow / size + squaresAbove / (packed.length - size);
    if (rank === nextRank || purity <= best.purity) continue;
    const [low, high] = [distinct[rank] as number, distinct[nextRank] as number];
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
