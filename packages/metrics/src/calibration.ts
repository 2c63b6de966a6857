import { confidenceLevels, type Level, total } from "./confidence-levels.ts";
import { type Difference, difference } from "./difference.ts";
import { type Proportion, proportion, ratio } from "./proportion.ts";
import { isCorrect, type Scored } from "./record.ts";
import type { Sample } from "./sample.ts";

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

export interface ThresholdBins {
  threshold: number;
  /** Accuracy where confidence is at least the threshold, and where it is under. */
  high: Proportion;
  low: Proportion;
  difference: Difference;
  /** A side has five replies or fewer, so the difference is noise. */
  small: boolean;
}

export interface Calibration {
  /** Replies with a class and a confidence. */
  n: number;
  /** Mean confidence when right minus mean confidence when wrong. */
  gap: number | null;
  /** From the two groups' own variances. */
  gapSe: number | null;
  /** As the paper has it, assuming σ = 1 on the 0–5 scale. Null for other signals. */
  gapSePaper: number | null;
  pearson: number | null;
  /** Fisher's 1/√(n−3). */
  pearsonSe: number | null;
  /** The chance that a right answer has more confidence than a wrong one; ties count half. */
  auroc: number | null;
  brier: number | null;
  /** 1 − Brier / the Brier score of always stating the run's accuracy. Under 0 is worse than that. */
  brierSkill: number | null;
  ece: number | null;
  bins: ThresholdBins[];
  /** Accuracy against mean stated probability, for each bin that has replies. */
  reliability: { confidence: number; accuracy: Proportion }[];
  /** The error rate if only replies at or above each threshold were kept, most confident first. */
  riskCoverage: { threshold: number; coverage: number; risk: number }[];
}

const SMALL_BIN = 5;
const MAX_CURVE_POINTS = 200;

export function calibration(sample: Sample<Scored>, signal: Signal): Calibration {
  const confidenceOf = (record: Scored) => (record.predicted ? signal.confidenceOf(record) : null);
  const levels = confidenceLevels(sample.rows, confidenceOf, isCorrect);
  const n = total(levels, (level) => level.n);
  // Repeats of an alert are counted as no new evidence, which errs on the wide side.
  const repeats = Math.max(1, sample.rows.length / Math.max(1, sample.clusters));
  const share = sample.byKind((record) => {
    const confidence = confidenceOf(record);
    return confidence === null
      ? -1
      : 2 * (1 + signal.thresholds.findLastIndex((threshold) => confidence >= threshold)) +
          Number(isCorrect(record));
  });
  const reliability = reliabilityCurve(levels, signal, repeats);
  const miscalibration = reliability.reduce(
    (sum, { confidence, accuracy }) => sum + Math.abs(accuracy.k - confidence * accuracy.n),
    0,
  );

  return {
    n,
    ...separation(levels, repeats, signal.top === 5),
    auroc: auroc(levels),
    ...brierScores(levels, signal.top),
    ece: ratio(miscalibration, n),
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
        small: Math.min(high.n, low.n) <= SMALL_BIN,
      };
    }),
    reliability,
    riskCoverage: riskCoverage(levels, n),
  };
}

function moments(levels: readonly Level[], countOf: (level: Level) => number) {
  const n = total(levels, countOf);
  // Measured from the lowest level, so that one constant confidence has exactly no spread.
  const origin = levels[0]?.confidence ?? 0;
  const mean = total(levels, (level) => countOf(level) * (level.confidence - origin)) / n;
  const squares = total(levels, (level) => countOf(level) * (level.confidence - origin - mean) ** 2);
  return { n, mean, squares };
}

function separation(levels: readonly Level[], repeats: number, isSelfScore: boolean) {
  const right = moments(levels, (level) => level.right);
  const wrong = moments(levels, (level) => level.n - level.right);
  if (right.n === 0 || wrong.n === 0)
    return { gap: null, gapSe: null, gapSePaper: null, pearson: null, pearsonSe: null };

  const { n, squares } = moments(levels, (level) => level.n);
  const gap = right.mean - wrong.mean;
  const varianceOfMean = (group: typeof right) => group.squares / (group.n - 1) / group.n;
  const pearson =
    squares > 0 ? Math.max(-1, Math.min(1, gap * Math.sqrt((right.n * wrong.n) / n / squares))) : null;
  return {
    gap,
    gapSe:
      Math.min(right.n, wrong.n) > 1
        ? Math.sqrt(repeats * (varianceOfMean(right) + varianceOfMean(wrong)))
        : null,
    gapSePaper: isSelfScore ? Math.sqrt(repeats * (1 / right.n + 1 / wrong.n)) : null,
    pearson,
    pearsonSe: pearson !== null && n / repeats > 3 ? 1 / Math.sqrt(n / repeats - 3) : null,
  };
}

function auroc(levels: readonly Level[]): number | null {
  let [wins, right, wrongBelow] = [0, 0, 0];
  for (const level of levels) {
    const wrong = level.n - level.right;
    wins += level.right * (wrongBelow + wrong / 2);
    right += level.right;
    wrongBelow += wrong;
  }
  return ratio(wins, right * wrongBelow);
}

function brierScores(levels: readonly Level[], top: number): Pick<Calibration, "brier" | "brierSkill"> {
  const n = total(levels, (level) => level.n);
  if (n === 0) return { brier: null, brierSkill: null };
  const errors = total(
    levels,
    ({ confidence, n, right }) => right * (1 - confidence / top) ** 2 + (n - right) * (confidence / top) ** 2,
  );
  const accuracy = total(levels, (level) => level.right) / n;
  const reference = accuracy * (1 - accuracy);
  return { brier: errors / n, brierSkill: reference > 0 ? 1 - errors / n / reference : null };
}

function reliabilityCurve(
  levels: readonly Level[],
  { top, bins }: Signal,
  repeats: number,
): Calibration["reliability"] {
  const binOf = ({ confidence }: Level) =>
    bins === null ? confidence : Math.min(bins - 1, Math.floor((confidence / top) * bins + 1e-9));
  // Levels are in order, so a bin is a run of them.
  const starts: number[] = [];
  for (let at = 0; at < levels.length; at++) {
    if (at === 0 || binOf(levels[at] as Level) !== binOf(levels[at - 1] as Level)) starts.push(at);
  }
  return starts.map((start, bin) => {
    const group = levels.slice(start, starts[bin + 1]);
    const n = total(group, (level) => level.n);
    const confidence = total(group, (level) => level.n * level.confidence) / n / top;
    return {
      confidence,
      accuracy: proportion(
        total(group, (level) => level.right),
        n,
        Math.max(1, n / repeats),
      ),
    };
  });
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
