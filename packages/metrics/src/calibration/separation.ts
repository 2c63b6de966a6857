import { sumOfProducts } from "../inference/sample.ts";
import { besselFactor, skewOf, studentInterval } from "../inference/student.ts";
import type { Interval } from "../inference/wilson.ts";
import type { Answers } from "./answers.ts";
import { type Level, total } from "./levels.ts";

export interface Separation {
  /** Mean confidence when right minus mean confidence when wrong. */
  gap: number | null;
  /** From the two groups' own variances. */
  gapSe: number | null;
  /** Student's, with the freedom of the smaller group, lengthened for skew. It needs five cases of each kind. */
  gapCi95: Interval | null;
  /** As the paper has it, assuming σ = 1 on the 0–5 scale. Null for other signals. */
  gapSePaper: number | null;
  pearson: number | null;
  /** Fisher's 1/√(n−3). */
  pearsonSe: number | null;
}

export function separation(answers: Answers, top: number): Separation {
  const { levels, n, right, cases } = answers;
  const wrong = n - right;
  if (right === 0 || wrong === 0)
    return { gap: null, gapSe: null, gapCi95: null, gapSePaper: null, pearson: null, pearsonSe: null };

  // Measured from the lowest level, so that one constant confidence has exactly no spread.
  const lowest = (levels[0] as Level).confidence;
  const heightOf = ({ confidence }: Level) => confidence - lowest;
  const whenRight = total(levels, (level) => level.right * heightOf(level)) / right;
  const whenWrong = total(levels, (level) => (level.n - level.right) * heightOf(level)) / wrong;
  const overall = (right * whenRight + wrong * whenWrong) / n;
  const squares = total(levels, (level) => level.n * (heightOf(level) - overall) ** 2);
  const gap = whenRight - whenWrong;
  const pearson =
    squares > 0 ? Math.max(-1, Math.min(1, gap * Math.sqrt((right * wrong) / n / squares))) : null;

  const fewest = Math.min(cases.right, cases.wrong);
  const ofRight = Math.sqrt(besselFactor(cases.right)) / right;
  const ofWrong = Math.sqrt(besselFactor(cases.wrong)) / wrong;
  const errorOf = (confidence: number, isRight: boolean) => {
    const height = confidence - lowest;
    return isRight ? ofRight * (height - whenRight) : ofWrong * (whenWrong - height);
  };
  const errors = fewest > 1 ? answers.totals(errorOf) : null;
  const variance = errors && sumOfProducts(errors);
  // Confidence crowds against the top of its scale, so a few mistakes understate how low it can go.
  const ci95 = errors && studentInterval(gap, Number(variance), fewest, skewOf(errors));
  return {
    gap,
    gapSe: variance === null ? null : Math.sqrt(variance),
    gapCi95: ci95 && [Math.max(-top, ci95[0]), Math.min(top, ci95[1])],
    gapSePaper: top === 5 ? Math.sqrt(1 / cases.right + 1 / cases.wrong) : null,
    pearson,
    pearsonSe: pearson !== null && cases.all > 3 ? 1 / Math.sqrt(cases.all - 3) : null,
  };
}
