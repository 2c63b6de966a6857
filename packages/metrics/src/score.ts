import { OUTCOMES, type Outcome, recordOf } from "@aab/core/classes";
import { type Calibration, calibration, type Signal } from "./calibration.ts";
import { type Classification, classification } from "./classification.ts";
import type { Confusion } from "./confusion.ts";
import { type Grounding, grounding } from "./grounding.ts";
import { meanSelfScore, outcomeOf, type ScoreRecord, scorable } from "./record.ts";
import { type Repeats, repeats } from "./repeats.ts";
import { Sample } from "./sample.ts";
import { type SelfScore, selfScore } from "./self-score.ts";

export interface Score {
  alerts: number;
  replies: number;
  /** No request is pending. Figures of an incomplete run are over the replies so far. */
  complete: boolean;
  /** Alerts without a label. They are in `alerts`, `replies` and `outcomes`, and in nothing else. */
  unlabelled: number;
  outcomes: Record<Outcome, number>;
  all: Classification;
  answered: Classification;
  confusion: Confusion;
  grounding: Grounding;
  selfScore: SelfScore;
  /** Of the mean self-score, read as a probability by dividing by 5. */
  calibration: Calibration;
  /** Of `pCorrect`; null when no reply gives one. */
  confidenceCalibration: Calibration | null;
  repeats: Repeats | null;
}

const SELF_SCORE: Signal = { confidenceOf: meanSelfScore, top: 5, thresholds: [3.5, 4, 4.5], bins: null };
const STATED: Signal = {
  confidenceOf: ({ pCorrect }) => pCorrect ?? null,
  top: 1,
  thresholds: [0.5, 0.7, 0.9],
  bins: 10,
};

/**
 * Every figure for one run.
 *
 * @example
 * score([{ label: "SN", predicted: "SN" }, { label: "SN", predicted: null }]).all.accuracy.value // 0.5
 */
export function score(records: readonly ScoreRecord[]): Score {
  const sample = new Sample(scorable(records));
  const outcomes = recordOf(OUTCOMES, () => 0);
  for (const record of records) outcomes[outcomeOf(record)]++;

  return {
    alerts: sample.rows.length === records.length ? sample.clusters : new Sample(records).clusters,
    replies: records.length - outcomes.pending,
    complete: outcomes.pending === 0,
    unlabelled: new Sample(records.filter(({ label }) => label == null)).clusters,
    outcomes,
    ...classification(sample),
    grounding: grounding(sample),
    selfScore: selfScore(sample),
    repeats: repeats(sample),
    calibration: calibration(sample, SELF_SCORE),
    confidenceCalibration: sample.rows.some(({ pCorrect }) => pCorrect != null)
      ? calibration(sample, STATED)
      : null,
  };
}
