import { type Proportion, proportion } from "./proportion.ts";

/** True or false for a row that counts, and null for one that the figure is not over. */
export type Test<Row> = (row: Row) => boolean | null;

/** Rows to take proportions over. Rows with the same `id` are one cluster. */
export class Sample<Row extends { id?: string }> {
  readonly rows: readonly Row[];
  readonly clusters: number;
  readonly #clusterOf: Int32Array;

  constructor(rows: readonly Row[]) {
    const numbers = new Map<string, number>();
    let clusters = 0;
    this.rows = rows;
    this.#clusterOf = new Int32Array(rows.length);
    rows.forEach(({ id }, index) => {
      const known = id === undefined ? undefined : numbers.get(id);
      if (id !== undefined && known === undefined) numbers.set(id, clusters);
      this.#clusterOf[index] = known ?? clusters++;
    });
    this.clusters = clusters;
  }

  share(test: Test<Row>): Proportion {
    if (this.clusters < this.rows.length) return this.#clusteredShare(test);
    let k = 0;
    let n = 0;
    for (const row of this.rows) {
      const hit = test(row);
      if (hit !== null) n++;
      if (hit) k++;
    }
    return proportion(k, n);
  }

  /** The cluster-robust variance Σ(kᵢ − p·nᵢ)² / n², as the number of independent trials it is worth. */
  #clusteredShare(test: Test<Row>): Proportion {
    const hits = new Int32Array(this.clusters);
    const sizes = new Int32Array(this.clusters);
    this.#clusterOf.forEach((cluster, index) => {
      const hit = test(this.rows[index] as Row);
      if (hit !== null) sizes[cluster] = (sizes[cluster] ?? 0) + 1;
      if (hit) hits[cluster] = (hits[cluster] ?? 0) + 1;
    });
    // Whole-number sums, so that the rows' order cannot change the last digit.
    let [k, n, kk, kn, nn, present] = [0, 0, 0, 0, 0, 0];
    sizes.forEach((size, cluster) => {
      const hit = hits[cluster] ?? 0;
      k += hit;
      n += size;
      kk += hit * hit;
      kn += hit * size;
      nn += size * size;
      present += Math.sign(size);
    });
    if (k === 0 || k === n) return proportion(k, n, present);
    const p = k / n;
    const variance = (kk - 2 * p * kn + p * p * nn) / (n * n);
    return proportion(k, n, variance > 0 ? Math.min(n, (p * (1 - p)) / variance) : n);
  }
}
