import { LEAF, type StoredTree } from "./format.ts";

/**
 * Boosted trees, which take the classes in turn. Each adds to its class's score, the logarithm of how likely
 * an alert's values are in that class. A value that is NaN is unknown, and takes both branches as the
 * training alerts did.
 */
export class Trees {
  readonly #classes: number;
  readonly #roots: number[];
  readonly #feature: Int32Array;
  readonly #threshold: Float64Array;
  /** The branch for values over the threshold. The other is the next node. */
  readonly #over: Int32Array;
  readonly #shareAtMost: Float64Array;
  /** At a split, the mean of the leaves below it. */
  readonly #score: Float64Array;

  constructor(trees: readonly StoredTree[], classes: number) {
    this.#classes = classes;
    this.#feature = Int32Array.from(trees.flatMap(({ nodes }) => nodes));
    const { length } = this.#feature;
    this.#threshold = new Float64Array(length);
    this.#over = new Int32Array(length);
    this.#shareAtMost = new Float64Array(length);
    this.#score = new Float64Array(length);

    let next = 0;
    this.#roots = trees.map(({ values, shares }) => {
      const root = next;
      let splits = 0;
      const read = (): number => {
        const node = next++;
        let score = values[node - root] as number;
        if (this.#feature[node] !== LEAF) {
          const share = (shares[splits++] as number) / 100;
          this.#threshold[node] = score;
          this.#shareAtMost[node] = share;
          score = share * read();
          this.#over[node] = next;
          score += (1 - share) * read();
        }
        this.#score[node] = score;
        return score;
      };
      read();
      return root;
    });
  }

  scores(values: Float64Array): Float64Array {
    const scores = new Float64Array(this.#classes);
    for (let tree = 0; tree < this.#roots.length; tree++)
      (scores[tree % this.#classes] as number) += this.#scoreFrom(this.#roots[tree] as number, values);
    return scores;
  }

  /** How far each feature moved the scores on the way to the leaves (Saabas 2014), summed with a weight for each class. */
  credit(values: Float64Array, classWeights: readonly number[]): Float64Array {
    const credit = new Float64Array(values.length);
    for (let tree = 0; tree < this.#roots.length; tree++)
      this.#addCredit(
        credit,
        this.#roots[tree] as number,
        values,
        classWeights[tree % this.#classes] as number,
      );
    return credit;
  }

  #addCredit(credit: Float64Array, root: number, values: Float64Array, rootWeight: number): void {
    let weight = rootWeight;
    for (let node = root; this.#feature[node] !== LEAF; ) {
      const feature = this.#feature[node] as number;
      const value = values[feature] as number;
      if (Number.isNaN(value)) {
        this.#addCredit(credit, node + 1, values, weight * (this.#shareAtMost[node] as number));
        weight *= 1 - (this.#shareAtMost[node] as number);
        node = this.#over[node] as number;
      } else {
        const next = this.#branch(node, value);
        (credit[feature] as number) +=
          weight * ((this.#score[next] as number) - (this.#score[node] as number));
        node = next;
      }
    }
  }

  #branch(node: number, value: number): number {
    return value <= (this.#threshold[node] as number) ? node + 1 : (this.#over[node] as number);
  }

  #scoreFrom(root: number, values: Float64Array): number {
    let node = root;
    while (this.#feature[node] !== LEAF) {
      const value = values[this.#feature[node] as number] as number;
      if (Number.isNaN(value)) {
        const share = this.#shareAtMost[node] as number;
        return (
          share * this.#scoreFrom(node + 1, values) +
          (1 - share) * this.#scoreFrom(this.#over[node] as number, values)
        );
      }
      node = this.#branch(node, value);
    }
    return this.#score[node] as number;
  }
}
