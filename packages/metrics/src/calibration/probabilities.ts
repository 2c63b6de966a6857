// Confidence read as a probability.
import { type Proportion, proportion } from "../inference/proportion.ts";
import { type Sample, share, sumOfProducts } from "../inference/sample.ts";
import { type Interval, wilson, Z95 } from "../inference/wilson.ts";
import { isCorrect, type Scored } from "../record.ts";
import { sum } from "../summary.ts";
import type { Answers, Signal } from "./answers.ts";
import { type Level, total } from "./levels.ts";

export interface Brier {
  brier: number | null;
  brierCi95: Interval | null;
  /** 1 − Brier / the Brier score of always stating the run's accuracy. Under 0 is worse than that. */
  brierSkill: number | null;
}

export function brier(answers: Answers, top: number): Brier {
  const { levels, n, right, cases } = answers;
  if (n === 0) return { brier: null, brierCi95: null, brierSkill: null };
  const loss = (confidence: number, isRight: boolean) => (Number(isRight) - confidence / top) ** 2;
  const value =
    total(
      levels,
      ({ confidence, n, right }) => right * loss(confidence, true) + (n - right) * loss(confidence, false),
    ) / n;
  const errors = answers.totals((confidence, isRight) => (loss(confidence, isRight) - value) / n);
  const reference = (right / n) * (1 - right / n);
  return {
    brier: value,
    brierCi95: wilson({ value, variance: sumOfProducts(errors), cases: cases.all }),
    brierSkill: reference > 0 ? 1 - value / reference : null,
  };
}

export interface Reliability {
  ece: number | null;
  /** Of the true error, which unlimited alerts would show. Noise alone raises `ece`, so this reaches further down than up. */
  eceCi95: Interval | null;
  /** Accuracy against mean stated probability, for each bin that has replies. */
  reliability: { confidence: number; accuracy: Proportion }[];
}

/** The mean size of a normal error, in standard errors. */
const MEAN_ERROR = Math.sqrt(2 / Math.PI);

export function reliability(sample: Sample<Scored>, answers: Answers, { top, bins }: Signal): Reliability {
  const { levels, n, cases } = answers;
  if (n === 0) return { ece: null, eceCi95: null, reliability: [] };
  const keyOf = ({ confidence }: Level) =>
    bins === null ? confidence : Math.min(bins - 1, Math.floor((confidence / top) * bins + 1e-9));
  // Levels are in order, so a bin is a run of them.
  const groups: Level[][] = [];
  const binOf = levels.map((level, at) => {
    if (at === 0 || keyOf(level) !== keyOf(levels[at - 1] as Level)) groups.push([]);
    groups.at(-1)?.push(level);
    return groups.length - 1;
  });
  const rowsByBin =
    cases.all < n ? Map.groupBy(sample.rows, (_, at) => binOf[answers.levelAt(at)]) : undefined;
  const curve = groups.map((group, bin) => {
    const [size, right] = [total(group, (level) => level.n), total(group, (level) => level.right)];
    return {
      confidence: total(group, (level) => level.n * level.confidence) / size / top,
      accuracy: rowsByBin ? share(rowsByBin.get(bin) ?? [], isCorrect) : proportion(right, size),
    };
  });
  const misses = curve.map(({ confidence, accuracy }) => accuracy.k - confidence * accuracy.n);
  const ece = sum(misses.map(Math.abs)) / n;

  // With each bin's sign held as it is, ECE is a mean of terms from −1 to 1.
  const errors = answers.totals((confidence, isRight, level) => {
    const miss = Number(isRight) - confidence / top;
    return (((misses[binOf[level] as number] as number) < 0 ? -miss : miss) - ece) / n;
  });
  const [low, high] = wilson({ value: (1 + ece) / 2, variance: sumOfProducts(errors) / 4, cases: cases.all });
  // A bin that may be truly calibrated still adds the size of its noise.
  const noise = curve.map(({ confidence, accuracy: { n: size, se, clusters = size } }, bin) => {
    const error = size * Math.max(se ?? 0, Math.sqrt((confidence * (1 - confidence)) / clusters));
    return Math.abs(misses[bin] as number) < Z95 * error ? MEAN_ERROR * error : 0;
  });
  return { ece, eceCi95: [Math.max(0, 2 * low - 1 - sum(noise) / n), 2 * high - 1], reliability: curve };
}
