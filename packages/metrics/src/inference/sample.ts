import { type Proportion, proportion } from "./proportion.ts";
import { wilson } from "./wilson.ts";

export interface Clustered {
  /** Names the alert. Rows that share it are about one alert. */
  id?: string | undefined;
  /** Names the independent case that the row belongs to, such as its object. It defaults to `id`. */
  cluster?: string | undefined;
}

/** With fewer independent cases than this, their spread cannot be measured. */
export const FEWEST_CASES = 5;

/** The proportion of rows that pass a test, which gives null for a row that the figure is not over. */
export type ShareOf<Row> = (test: (row: Row) => boolean | null) => Proportion;

/** Rounds terms to a grid on which any sum of them is exact, so that their order cannot change a last digit. */
const onGrid = (term: number, step: number) => Math.trunc(term / step) * step;

const gridStep = (largest: number, terms: number) => 2 ** (Math.ceil(Math.log2(largest * terms)) - 52) || 1;

/** Σab over clusters. Of two figures' errors, that is their covariance. */
export function sumOfProducts(a: Float64Array, b: Float64Array = a): number {
  let largest = 0;
  for (let at = 0; at < a.length; at++)
    largest = Math.max(largest, Math.abs((a[at] as number) * (b[at] as number)));
  const step = gridStep(largest, a.length);
  let total = 0;
  for (let at = 0; at < a.length; at++) total += onGrid((a[at] as number) * (b[at] as number), step);
  return total;
}

/** Rows in their clusters. Every error, interval and test starts from one. */
export class Sample<Row extends object> {
  readonly rows: readonly Row[];
  readonly clusters: number;
  readonly #clusterOf: Int32Array;

  constructor(rows: readonly (Row & Clustered)[]) {
    const numbers = new Map<string, number>();
    let clusters = 0;
    this.#clusterOf = new Int32Array(rows.length);
    rows.forEach((row, at) => {
      const cluster = row.cluster ?? row.id;
      const known = cluster == null ? undefined : numbers.get(cluster);
      if (cluster != null && known === undefined) numbers.set(cluster, clusters);
      this.#clusterOf[at] = known ?? clusters++;
    });
    this.rows = rows;
    this.clusters = clusters;
  }

  /** Each cluster's sum of some term of its rows. */
  totals(termOf: (row: Row, at: number) => number): Float64Array {
    const terms = new Float64Array(this.rows.length);
    let largest = 0;
    for (let at = 0; at < terms.length; at++) {
      terms[at] = termOf(this.rows[at] as Row, at);
      largest = Math.max(largest, Math.abs(terms[at] as number));
    }
    if (this.clusters === terms.length) return terms;
    const [totals, step] = [new Float64Array(this.clusters), gridStep(largest, terms.length)];
    for (let at = 0; at < terms.length; at++)
      (totals[this.#clusterOf[at] as number] as number) += onGrid(terms[at] as number, step);
    return totals;
  }

  /** How many equal clusters some rows are worth (Kish 1965). One large cluster among small ones makes that few. */
  cases(isCounted: (row: number) => boolean = () => true): number {
    const sizes = this.clusters < this.rows.length ? new Int32Array(this.clusters) : null;
    let [rows, squares] = [0, 0];
    for (let at = 0; at < this.rows.length; at++) {
      if (!isCounted(at)) continue;
      rows++;
      squares += sizes ? 2 * (sizes[this.#clusterOf[at] as number] as number)++ + 1 : 1;
    }
    return rows === 0 ? 0 : rows / (squares / rows);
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
      return this.#clustered(k, n, (at) => verdicts[kindIndexOf[at] as number] ?? null);
    };
  }

  #clustered(k: number, n: number, verdictAt: (row: number) => boolean | null): Proportion {
    const hits = new Int32Array(this.clusters);
    const sizes = new Int32Array(this.clusters);
    for (let at = 0; at < this.rows.length; at++) {
      const cluster = this.#clusterOf[at] as number;
      const verdict = verdictAt(at);
      if (verdict !== null) (sizes[cluster] as number)++;
      if (verdict) (hits[cluster] as number)++;
    }
    // Whole-number sums, so that the rows' order cannot change the last digit.
    let [kk, kn, nn, clusters] = [0, 0, 0, 0];
    for (let cluster = 0; cluster < this.clusters; cluster++) {
      const hit = hits[cluster] as number;
      const size = sizes[cluster] as number;
      kk += hit * hit;
      kn += hit * size;
      nn += size * size;
      clusters += Math.sign(size);
    }
    if (clusters === n) return proportion(k, n);
    const [value, cases] = [k / n, (n * n) / nn];
    // So few clusters may agree by luck, so each is then taken for a single trial.
    const least = (value * (1 - value)) / (clusters < FEWEST_CASES ? cases : n);
    const variance = Math.max(least, (kk - 2 * value * kn + value * value * nn) / (n * n));
    return { k, n, value, se: Math.sqrt(variance), ci95: wilson({ value, variance, cases }), clusters };
  }
}

/**
 * The proportion of rows that pass a test. A row for which it gives null is not counted.
 * @example share([{ cluster: "a", ok: true }, { cluster: "a", ok: true }], ({ ok }) => ok).clusters // 1
 */
export function share<Row extends object>(
  rows: readonly (Row & Clustered)[],
  test: (row: Row) => boolean | null,
): Proportion {
  return new Sample<Row>(rows).byKind((row) => Number(test(row) ?? -1))(test);
}
