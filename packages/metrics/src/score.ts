import { OUTCOMES, type Outcome, recordOf } from "@aab/core/classes";
import { SELF_SCORE, STATED } from "./calibration/answers.ts";
import { type Calibration, calibration } from "./calibration/calibration.ts";
import { type Classification, classification } from "./classification.ts";
import type { Confusion } from "./confusion.ts";
import { type Grounding, grounding } from "./grounding.ts";
import { Sample } from "./inference/sample.ts";
import { outcomeOf, type ScoreRecord, scorable } from "./record.ts";
import { type Repeats, repeats } from "./repeats.ts";
import { type SelfScore, selfScore } from "./self-score.ts";

export interface Score {
  alerts: number;
  /** The independent cases that the scored replies fall in. */
  clusters: number;
  /** How many equal cases those are worth, by Kish's count. */
  effectiveClusters: number;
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

/** A record without an ID is an alert of its own. */
const alertsIn = (records: readonly ScoreRecord[]) => new Set(records.map(({ id }, at) => id ?? at)).size;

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

  // Where no two records share a cluster, none share an alert.
  const alerts = sample.clusters === records.length ? records.length : alertsIn(records);
  return {
    alerts,
    clusters: sample.clusters,
    effectiveClusters: sample.clusters === sample.rows.length ? sample.clusters : sample.cases(),
    replies: records.length - outcomes.pending,
    complete: outcomes.pending === 0,
    unlabelled: alertsIn(records.filter(({ label }) => label == null)),
    outcomes,
    ...classification(sample),
    grounding: grounding(sample),
    selfScore: selfScore(sample),
    repeats: alerts < records.length ? repeats(sample.rows) : null,
    calibration: calibration(sample, SELF_SCORE),
    confidenceCalibration: sample.rows.some(({ pCorrect }) => pCorrect != null)
      ? calibration(sample, STATED)
      : null,
  };
}
