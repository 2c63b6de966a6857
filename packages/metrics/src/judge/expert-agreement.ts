import { correlation, type Point } from "../inference/correlation.ts";
import type { Clustered } from "../inference/sample.ts";
import { type Measured, meanOf } from "../inference/student.ts";
import { clusterFault } from "../record-faults.ts";
import { checkEach, type Fault, isAmount, type Keyed } from "../shape.ts";
import { mean } from "../summary.ts";

/** One rationale that a judge and experts both graded, from 0 to 5. */
export interface ExpertGraded extends Clustered {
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

function gradedFault({ judged, experts, selfScore }: Keyed): Fault | undefined {
  if (!isAmount(judged, 5)) return ["judged", "a number from 0 to 5"];
  if (!Array.isArray(experts) || experts.length === 0 || !experts.every((grade) => isAmount(grade, 5)))
    return ["experts", "one or more numbers from 0 to 5"];
  return selfScore == null || isAmount(selfScore, 5) ? undefined : ["selfScore", "a number from 0 to 5"];
}

function closeness(rationales: readonly (readonly Point[])[]): Closeness {
  const [points, n] = [rationales.flat(), rationales.filter(({ length }) => length > 0).length];
  const { value, ci95 } = correlation(points);
  return {
    // Any two rationales lie on a line.
    r: { n, value: n < 3 ? null : value, ci95 },
    distance: { ...meanOf(points, ({ x, y }) => Math.abs(x - y), [0, 5]), n },
    bias: { ...meanOf(points, ({ x, y }) => x - y, [-5, 5]), n },
  };
}

/** How well a judge agrees with experts, beside how well they agree with each other. */
export function expertAgreement(given: readonly ExpertGraded[]): ExpertAgreement {
  checkEach(given, "Rationale", (rationale) => gradedFault(rationale) ?? clusterFault(rationale));
  const rationales = given.map((one, at) => ({
    ...one,
    cluster: one.cluster ?? one.id ?? `rationale ${at}`,
  }));
  const againstAll = (gradeOf: (rationale: ExpertGraded) => number | null | undefined) =>
    rationales.map((rationale) => {
      const x = gradeOf(rationale);
      return x == null ? [] : [{ cluster: rationale.cluster, x, y: Number(mean(rationale.experts)) }];
    });
  const againstOthers = (gradeOf: (own: number, judged: number) => number) =>
    rationales.map(({ cluster, experts, judged }) =>
      (experts.length < 2 ? [] : experts).map((own, at) => ({
        cluster,
        x: gradeOf(own, judged),
        y: Number(mean(experts.toSpliced(at, 1))),
      })),
    );
  return {
    judge: closeness(againstAll(({ judged }) => judged)),
    self: closeness(againstAll(({ selfScore }) => selfScore)),
    expert: closeness(againstOthers((own) => own)),
    judgeAsExpert: closeness(againstOthers((_, judged) => judged)),
  };
}

/** One judge against experts, over all the runs that both graded. */
export interface JudgeAgreement extends ExpertAgreement {
  name: string;
  /** The runs whose rationales both graded, and those of them that are of the judge's own family. */
  authors: string[];
  ownFamily: string[];
  raters: number;
  alerts: number;
  /** The independent cases that those alerts fall in. */
  clusters: number;
  /** Rationales that seem to instruct a judge. They are in the figures. */
  flagged: number;
  /** Rows of the files that are of other runs or texts. */
  leftOut: number;
  /** No person gave the other grades. */
  synthetic: boolean;
  simulated: boolean;
}
