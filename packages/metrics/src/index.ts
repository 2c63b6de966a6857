export {
  ALERT_CLASSES,
  type AlertClass,
  ASTROPHYSICAL_CLASSES,
  CLASS_STAGES,
  OUTCOMES,
  type Outcome,
  PART_A_FIELDS,
  type PartA,
} from "@aab/core/classes";
export type { Calibration, ThresholdBins } from "./calibration.ts";
export type { Classification, SubclassScore } from "./classification.ts";
export type { Confusion } from "./confusion.ts";
export { type Difference, difference, type Estimate } from "./difference.ts";
export type { Grounding } from "./grounding.ts";
export { type Interval, type Proportion, proportion } from "./proportion.ts";
export { isCorrect, meanSelfScore, type ScoreRecord } from "./record.ts";
export { type Score, score } from "./score.ts";
export { PASS_MARK, type SelfScore } from "./self-score.ts";
