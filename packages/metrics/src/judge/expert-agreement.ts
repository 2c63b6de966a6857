import type { BootstrapOptions } from "../compare.ts";
import { checkEach, type Fault, isAmount, type Keyed } from "../shape.ts";
import { mean, sum } from "../summary.ts";
import { type Measured, measure, measureMeans } from "./resample.ts";

/** One rationale that a judge and experts both graded, from 0 to 5. */
export interface ExpertGraded {
  judged: number;
  /** One grade from each expert. */
  experts: readonly number[];
  selfScore?: number | null;
}

/** How closely two sets of grades agree. Each `n` counts rationales. */
export interface Closeness {
  /** Pearson's r. */
  r: Measured;
  /** The mean absolute difference. */
  distance: Measured;
  /** The mean difference. Over 0, the first grader is the kinder. */
  bias: Measured;
}

export interface ExpertAgreement {
  /** Against the mean of the experts' grades. */
  judge: Closeness;
  self: Closeness;
  /** Each expert in turn against the mean of the others, over the rationales with at least two. */
  expert: Closeness;
  /** The judge against those same means, which is the figure to set beside `expert`. */
  judgeAsExpert: Closeness;
}

type Pair = readonly [number, number];

function gradedFault({ judged, experts, selfScore }: Keyed): Fault | undefined {
  if (!isAmount(judged, 5)) return ["judged", "a number from 0 to 5"];
  if (!Array.isArray(experts) || experts.length === 0 || !experts.every((grade) => isAmount(grade, 5)))
    return ["experts", "one or more numbers from 0 to 5"];
  return selfScore == null || isAmount(selfScore, 5) ? undefined : ["selfScore", "a number from 0 to 5"];
}

/** A variance under this is rounding. */
const NO_SPREAD = 1e-10;

function pearson([n = 0, x = 0, y = 0, xx = 0, yy = 0, xy = 0]: Float64Array): number | null {
  const [ofX, ofY] = [xx / n - (x / n) ** 2, yy / n - (y / n) ** 2];
  if (Math.min(ofX, ofY) < NO_SPREAD) return null;
  return Math.max(-1, Math.min(1, (xy / n - (x / n) * (y / n)) / Math.sqrt(ofX * ofY)));
}

function closeness(rationales: readonly (readonly Pair[])[], options: BootstrapOptions): Closeness {
  const units = rationales.filter(({ length }) => length > 0);
  const n = units.length;
  const moments = units.map((pairs) => {
    const rows = pairs.map(([x, y]) => [1, x, y, x * x, y * y, x * y]);
    return [0, 1, 2, 3, 4, 5].map((column) => sum(rows.map((row) => row[column] ?? 0)));
  });
  const { distance, bias } = measureMeans(
    units,
    { distance: ([x, y]) => Math.abs(x - y), bias: ([x, y]) => x - y },
    options,
  );
  // Any two points lie on a line.
  const { r } = measure(n, n < 3 ? [] : moments, { r: pearson }, options);
  return { r, distance: { ...distance, n }, bias: { ...bias, n } };
}

/** How well a judge agrees with experts, beside how well they agree with each other. Intervals resample rationales. */
export function expertAgreement(
  rationales: readonly ExpertGraded[],
  options: BootstrapOptions = {},
): ExpertAgreement {
  checkEach(rationales, "Rationale", gradedFault);
  const againstAll = (gradeOf: (rationale: ExpertGraded) => number | null | undefined) =>
    rationales.map((rationale): Pair[] => {
      const grade = gradeOf(rationale);
      return grade == null ? [] : [[grade, Number(mean(rationale.experts))]];
    });
  const againstOthers = (gradeOf: (own: number, judged: number) => number) =>
    rationales.map(({ experts, judged }) =>
      (experts.length < 2 ? [] : experts.toSorted((a, b) => a - b)).map(
        (own, at, all): Pair => [gradeOf(own, judged), Number(mean(all.toSpliced(at, 1)))],
      ),
    );
  const [judge, self, expert, judgeAsExpert] = [
    againstAll(({ judged }) => judged),
    againstAll(({ selfScore }) => selfScore),
    againstOthers((own) => own),
    againstOthers((_, judged) => judged),
  ].map((pairs) => closeness(pairs, options)) as [Closeness, Closeness, Closeness, Closeness];
  return { judge, self, expert, judgeAsExpert };
}

/** One judge against experts, over all the runs that both graded. */
export interface JudgeAgreement extends ExpertAgreement {
  name: string;
  /** The runs whose rationales both graded, and those of them that are of the judge's own family. */
  authors: string[];
  ownFamily: string[];
  raters: number;
  alerts: number;
  /** Rationales that seem to instruct a judge. They are in the figures. */
  flagged: number;
  /** Rows of the files that are of other runs or texts. */
  leftOut: number;
  /** No person gave the other grades. */
  synthetic: boolean;
  simulated: boolean;
}
