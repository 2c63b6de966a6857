import { type Difference, difference } from "../inference/difference.ts";
import type { Proportion } from "../inference/proportion.ts";
import type { Sample } from "../inference/sample.ts";
import type { Interval } from "../inference/wilson.ts";
import { isCorrect, type Scored } from "../record.ts";
import { Answers, type Signal } from "./answers.ts";
import { auroc } from "./auroc.ts";
import type { Level } from "./levels.ts";
import { type Brier, brier, type Reliability, reliability } from "./probabilities.ts";
import { type Separation, separation } from "./separation.ts";

export interface ThresholdBins {
  threshold: number;
  /** Accuracy where confidence is at least the threshold, and where it is under. */
  high: Proportion;
  low: Proportion;
  difference: Difference;
  /** A side has five cases or fewer, so the difference is noise. */
  small: boolean;
}

export interface Calibration extends Separation, Brier, Reliability {
  /** Replies with a class and a confidence. */
  n: number;
  /** Those of them that are wrong. */
  mistakes: number;
  /** The chance that a right answer has more confidence than a wrong one; ties count half. */
  auroc: number | null;
  /** It needs five cases that are right and five that are wrong. */
  aurocCi95: Interval | null;
  bins: ThresholdBins[];
  /** The error rate if only replies at or above each threshold were kept, most confident first. */
  riskCoverage: { threshold: number; coverage: number; risk: number }[];
}

const SMALL_BIN = 5;
const MAX_CURVE_POINTS = 200;

export function calibration(sample: Sample<Scored>, signal: Signal): Calibration {
  const answers = Answers.of(sample, signal.confidenceOf);
  const { levels, n, right } = answers;
  const confidenceOf = (record: Scored) => (record.predicted ? signal.confidenceOf(record) : null);
  const share = sample.byKind((record) => {
    const confidence = confidenceOf(record);
    return confidence === null
      ? -1
      : 2 * (1 + signal.thresholds.findLastIndex((threshold) => confidence >= threshold)) +
          Number(isCorrect(record));
  });
  const area = auroc(answers);
  return {
    n,
    mistakes: n - right,
    ...separation(answers, signal.top),
    auroc: area.value,
    aurocCi95: area.ci95,
    ...brier(answers, signal.top),
    ...reliability(sample, answers, signal),
    bins: signal.thresholds.map((threshold) => {
      const side = (high: boolean) =>
        share((record) => {
          const confidence = confidenceOf(record);
          return confidence !== null && confidence >= threshold === high ? isCorrect(record) : null;
        });
      const [high, low] = [side(true), side(false)];
      return {
        threshold,
        high,
        low,
        difference: difference(high, low),
        small: Math.min(high.clusters ?? high.n, low.clusters ?? low.n) <= SMALL_BIN,
      };
    }),
    riskCoverage: riskCoverage(levels, n),
  };
}

function riskCoverage(levels: readonly Level[], n: number): Calibration["riskCoverage"] {
  const stride = Math.ceil(levels.length / MAX_CURVE_POINTS);
  const points: Calibration["riskCoverage"] = [];
  let [kept, right] = [0, 0];
  levels.toReversed().forEach((level, index) => {
    kept += level.n;
    right += level.right;
    if ((index + 1) % stride !== 0 && kept < n) return;
    points.push({ threshold: level.confidence, coverage: kept / n, risk: (kept - right) / kept });
  });
  return points;
}
