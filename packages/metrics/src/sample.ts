import { type Proportion, proportion } from "./proportion.ts";

/** The proportion of rows that pass a test, which gives null for a row that the figure is not over. */
export type ShareOf<Row> = (test: (row: Row) => boolean | null) => Proportion;

/** Rows to take proportions over. Rows with the same `id` are one cluster. */
export class Sample<Row extends { id?: string }> {
  readonly rows: readonly Row[];
  readonly clusters: number;
  readonly #clusterOf: Int32Array;

  constructor(rows: readonly Row[]) {
    // A row without an ID is a cluster of its own.
    const keys = rows.map(({ id }, index) => id ?? index);
    const distinct = new Set(keys);
    this.rows = rows;
    this.clusters = distinct.size;
    const numbers =
      distinct.size < rows.length ? new Map([...distinct].map((key, index) => [key, index])) : null;
    this.#clusterOf = Int32Array.from(numbers ? keys.map((key) => numbers.get(key) ?? 0) : []);
  }

  /**
   * Sorts the rows into a few kinds, so that dozens of proportions cost one pass.
   * Tests must give one verdict for all rows of a kind.
   */
  byKind(kindOf: (row: Row) => number): ShareOf<Row> {
    const kinds = new Map<number, { index: number; example: Row; count: number }>();
    const kindIndexOf = new Int32Array(this.rows.length);
    this.rows.forEach((row, at) => {
      const key = kindOf(row);
      const kind = kinds.get(key) ?? { index: kinds.size, example: row, count: 0 };
      if (kind.count++ === 0) kinds.set(key, kind);
      kindIndexOf[at] = kind.index;
    });

    return (test) => {
      let [k, n] = [0, 0];
      const verdicts = [...kinds.values()].map(({ example, count }) => {
        const verdict = test(example);
        if (verdict !== null) n += count;
        if (verdict) k += count;
        return verdict;
      });
      if (this.clusters === this.rows.length) return proportion(k, n);
      return proportion(
        k,
        n,
        this.#effectiveSize(k, n, (at) => verdicts[kindIndexOf[at] as number] ?? null),
      );
    };
  }

  /** The cluster-robust variance Σ(kᵢ − p·nᵢ)² / n², as the number of independent trials it is worth. */
  #effectiveSize(k: number, n: number, verdictAt: (row: number) => boolean | null): number {
    const hits = new Int32Array(this.clusters);
    const sizes = new Int32Array(this.clusters);
    for (let at = 0; at < this.rows.length; at++) {
      const [cluster, verdict] = [this.#clusterOf[at] as number, verdictAt(at)];
      if (verdict !== null) (sizes[cluster] as number)++;
      if (verdict) (hits[cluster] as number)++;
    }
    // Whole-number sums, so that the rows' order cannot change the last digit.
    let [kk, kn, nn, present] = [0, 0, 0, 0];
    for (let cluster = 0; cluster < this.clusters; cluster++) {
      const [hit, size] = [hits[cluster] as number, sizes[cluster] as number];
      kk += hit * hit;
      kn += hit * size;
      nn += size * size;
      present += Math.sign(size);
    }
    if (k === 0 || k === n) return present;
    const p = k / n;
    const variance = (kk - 2 * p * kn + p * p * nn) / (n * n);
    return variance > 0 ? Math.min(n, (p * (1 - p)) / variance) : n;
  }
}
