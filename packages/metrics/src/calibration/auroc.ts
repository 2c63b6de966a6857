import { differenceOf, type WithErrors } from "../inference/mover.ts";
import { FEWEST_CASES, sumOfProducts } from "../inference/sample.ts";
import { besselFactor, type Measured } from "../inference/student.ts";
import { wilson } from "../inference/wilson.ts";
import type { Answers } from "./answers.ts";

/** With DeLong's variance, summed over clusters (Obuchowski 1997). Null without both a right and a wrong answer. */
function estimate(answers: Answers): WithErrors | null {
  const { levels, right, cases } = answers;
  const wrong = answers.n - right;
  if (right === 0 || wrong === 0) return null;
  // For each level, how many wrong answers lie under it and how many right ones over it. Ties count half.
  const [under, over] = [new Float64Array(levels.length), new Float64Array(levels.length)];
  let [wins, rightBelow, wrongBelow] = [0, 0, 0];
  levels.forEach((level, at) => {
    const beaten = wrongBelow + (level.n - level.right) / 2;
    under[at] = beaten;
    over[at] = right - rightBelow - level.right / 2;
    wins += level.right * beaten;
    rightBelow += level.right;
    wrongBelow += level.n - level.right;
  });
  const value = wins / (right * wrong);
  const fewest = Math.min(cases.right, cases.wrong);
  const scaleFor = (count: number, cases: number) => (cases > 1 ? Math.sqrt(besselFactor(cases)) / count : 0);
  const [ofRight, ofWrong] = [scaleFor(right, cases.right), scaleFor(wrong, cases.wrong)];
  const errors = answers.totals((_, isRight, level) =>
    isRight
      ? ofRight * ((under[level] as number) / wrong - value)
      : ofWrong * ((over[level] as number) / right - value),
  );
  return { value, variance: sumOfProducts(errors), cases: fewest, errors };
}

const isMeasurable = (area: WithErrors | null): area is WithErrors =>
  area !== null && area.cases >= FEWEST_CASES;

/** The chance that a right answer has more confidence than a wrong one. Its interval needs five cases of each kind. */
export function auroc(answers: Answers): Measured {
  const area = estimate(answers);
  return { n: answers.n, value: area?.value ?? null, ci95: isMeasurable(area) ? wilson(area) : null };
}

/** The first AUROC minus the second. Both must be of one sample, so that their clusters are the same. */
export function aurocDifference(first: Answers, second: Answers): Omit<Measured, "n"> & { p: number | null } {
  const [a, b] = [estimate(first), estimate(second)];
  const test = isMeasurable(a) && isMeasurable(b) ? differenceOf(a, b) : { ci95: null, p: null };
  return { value: a && b ? a.value - b.value : null, ...test };
}
