import { LEAF, type StoredTree } from "./format.ts";

/**
 * A split of few alerts moves the vote only part of the way: hierarchical shrinkage (Agarwal et al. 2022).
 * It also keeps leaves of one class from all voting alike, which would tie the best candidates.
 */
const SHRINKAGE = 8;

/** A tree, ready to vote. A value that is NaN is unknown, and takes both branches as the training alerts did. */
export class VotingTree {
  readonly #classes: number;
  readonly #feature: Int32Array;
  readonly #threshold: Float64Array;
  /** The branch for values over the threshold. The other is the next node. */
  readonly #over: Int32Array;
  readonly #size: Float64Array;
  /** For each node and class: the share of its alerts, over that class's share of the whole tree's. */
  readonly #votes: Float64Array;

  constructor({ nodes, thresholds, counts }: StoredTree, classes: number) {
    this.#classes = classes;
    this.#feature = Int32Array.from(nodes);
    this.#threshold = new Float64Array(nodes.length);
    this.#over = new Int32Array(nodes.length);
    this.#size = new Float64Array(nodes.length);
    this.#votes = new Float64Array(nodes.length * classes);

    const tallies = new Float64Array(nodes.length * classes);
    const parents = new Int32Array(nodes.length);
    let [next, splits, leaves] = [0, 0, 0];
    const read = (parent: number): void => {
      const node = next++;
      parents[node] = parent;
      if (nodes[node] === LEAF) {
        for (let slot = 0; slot < classes; slot++)
          tallies[node * classes + slot] = counts[leaves++] as number;
      } else {
        this.#threshold[node] = thresholds[splits++] as number;
        read(node);
        this.#over[node] = next;
        read(node);
      }
      for (let slot = 0; slot < classes; slot++) {
        const tally = tallies[node * classes + slot] as number;
        (this.#size[node] as number) += tally;
        if (node > 0) (tallies[parent * classes + slot] as number) += tally;
      }
    };
    read(0);

    const share = (node: number, slot: number) =>
      (tallies[node * classes + slot] as number) / (this.#size[node] as number);
    this.#votes.fill(1, 0, classes);
    for (let node = 1; node < nodes.length; node++) {
      const parent = parents[node] as number;
      const trust = 1 / (1 + SHRINKAGE / (this.#size[parent] as number));
      for (let slot = 0; slot < classes; slot++) {
        const step = (trust * (share(node, slot) - share(parent, slot))) / share(0, slot) || 0;
        this.#votes[node * classes + slot] = (this.#votes[parent * classes + slot] as number) + step;
      }
    }
  }

  /** Adds its vote for each class to `tally`. */
  vote(values: Float64Array, tally: Float64Array, from = 0, weight = 1): void {
    let node = from;
    for (
      let feature = this.#feature[node] as number;
      feature !== LEAF;
      feature = this.#feature[node] as number
    ) {
      const value = values[feature] as number;
      if (Number.isNaN(value)) {
        this.vote(values, tally, node + 1, weight * this.#shareAtMost(node));
        this.vote(values, tally, this.#over[node], weight * (1 - this.#shareAtMost(node)));
        return;
      }
      node = value <= (this.#threshold[node] as number) ? node + 1 : (this.#over[node] as number);
    }
    for (let slot = 0; slot < this.#classes; slot++)
      (tally[slot] as number) += weight * (this.#votes[node * this.#classes + slot] as number);
  }

  /** Adds to `credit` how far each feature moved the vote for one class, on the way to its leaf (Saabas 2014). */
  explain(values: Float64Array, slot: number, credit: Float64Array, node = 0, weight = 1): void {
    const feature = this.#feature[node] as number;
    if (feature === LEAF) return;
    const value = values[feature] as number;
    if (Number.isNaN(value)) {
      this.explain(values, slot, credit, node + 1, weight * this.#shareAtMost(node));
      this.explain(values, slot, credit, this.#over[node], weight * (1 - this.#shareAtMost(node)));
      return;
    }
    const next = value <= (this.#threshold[node] as number) ? node + 1 : (this.#over[node] as number);
    const [before, after] = [node, next].map((at) => this.#votes[at * this.#classes + slot] as number);
    (credit[feature] as number) += weight * ((after as number) - (before as number));
    this.explain(values, slot, credit, next, weight);
  }

  #shareAtMost(node: number): number {
    return (this.#size[node + 1] as number) / (this.#size[node] as number);
  }
}

/** The trees' summed votes: for each class, a number in proportion to how likely these values are in it. */
export function votesOf(trees: readonly VotingTree[], values: Float64Array, classes: number): Float64Array {
  const tally = new Float64Array(classes);
  for (const tree of trees) tree.vote(values, tally);
  return tally;
}
