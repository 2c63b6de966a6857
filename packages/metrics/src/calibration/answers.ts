import type { Sample } from "../inference/sample.ts";
import { isCorrect, meanSelfScore, type Scored } from "../record.ts";
import { confidenceLevels, type Level, total } from "./levels.ts";

/** A way of reading confidence off a reply. */
export interface Signal {
  confidenceOf(record: Scored): number | null;
  /** The confidence that means certainty. */
  top: number;
  /** Ascending. */
  thresholds: readonly number[];
  /** Equal-width bins for ECE and the reliability curve; null gives each distinct value its own. */
  bins: number | null;
}

export const SELF_SCORE: Signal = {
  confidenceOf: meanSelfScore,
  top: 5,
  thresholds: [3.5, 4, 4.5],
  bins: null,
};
export const STATED: Signal = {
  confidenceOf: ({ pCorrect }) => pCorrect ?? null,
  top: 1,
  thresholds: [0.5, 0.7, 0.9],
  bins: 10,
};

/** The replies of a sample that have a class and a confidence. Every calibration figure follows from these. */
export class Answers {
  readonly levels: readonly Level[];
  readonly n: number;
  readonly right: number;
  /** How many independent cases are behind them all, the right ones and the wrong ones. */
  readonly cases: Record<"all" | "right" | "wrong", number>;
  readonly #sample: Pick<Sample<object>, "totals">;
  readonly #levelOf: Int32Array;
  readonly #confidences: Float64Array;
  readonly #isRight: Uint8Array;

  private constructor(sample: Sample<object>, confidences: Float64Array, isRight: Uint8Array) {
    const { levels, levelOf } = confidenceLevels(confidences, isRight);
    [this.#sample, this.levels, this.#levelOf, this.#isRight] = [sample, levels, levelOf, isRight];
    this.#confidences = confidences;
    this.n = total(levels, ({ n }) => n);
    this.right = total(levels, ({ right }) => right);
    const casesIf = (right: number) => sample.cases((at) => levelOf[at] !== -1 && isRight[at] === right);
    this.cases = { all: sample.cases((at) => levelOf[at] !== -1), right: casesIf(1), wrong: casesIf(0) };
  }

  static of<Row extends Scored>(sample: Sample<Row>, confidenceOf: (record: Row) => number | null): Answers {
    const [confidences, isRight] = [new Float64Array(sample.rows.length), new Uint8Array(sample.rows.length)];
    sample.rows.forEach((record, at) => {
      confidences[at] = (record.predicted ? confidenceOf(record) : null) ?? Number.NaN;
      isRight[at] = Number(isCorrect(record));
    });
    return new Answers(sample, confidences, isRight);
  }

  /** A row's place in `levels`, or −1 if it is no answer. */
  levelAt(row: number): number {
    return this.#levelOf[row] as number;
  }

  /** Each cluster's sum of a term of its answers. `level` is a place in `levels`. */
  totals(termOf: (confidence: number, isRight: boolean, level: number) => number): Float64Array {
    return this.#sample.totals((_, at) => {
      const level = this.#levelOf[at] as number;
      return level === -1 ? 0 : termOf(this.#confidences[at] as number, this.#isRight[at] === 1, level);
    });
  }
}
