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
export type { Calibration, ThresholdBins } from "./calibration/calibration.ts";
export { compareHonesty, type HonestyComparison } from "./calibration/compare-honesty.ts";
export { type ClassLeaders, classLeaders, type Place } from "./class-leaders.ts";
export { type ClassMix, precisionAtMix, precisionIntervalsAtMix } from "./class-mix.ts";
export type { Classification } from "./classification.ts";
export { type Comparison, compare, compareByClass } from "./compare.ts";
export type { Confusion } from "./confusion.ts";
export { cronbachAlpha } from "./cronbach.ts";
export {
  accuracyByWait,
  type EvidenceRecord,
  evidenceGain,
  type Gain,
  type ToolFigures,
  type ToolUse,
  toolUse,
  type Wait,
} from "./evidence.ts";
export { type CheckedClaim, type FactRecord, type FactScore, scoreFacts } from "./facts.ts";
export { type LinearFit, linearFit } from "./fit.ts";
export { type Grade, type GradeScore, type MarkedText, scoreGrades } from "./grades.ts";
export type { Grounding } from "./grounding.ts";
export { type Difference, difference, type Estimate } from "./inference/difference.ts";
export { smallestDifference } from "./inference/paired.ts";
export { type Proportion, proportion } from "./inference/proportion.ts";
export { FEWEST_CASES, share } from "./inference/sample.ts";
export { ALPHA, type Corrected, corrected, holm, isShown, mcnemar } from "./inference/significance.ts";
export type { Measured } from "./inference/student.ts";
export type { Interval } from "./inference/wilson.ts";
export {
  type Closeness,
  type ExpertAgreement,
  type ExpertGraded,
  expertAgreement,
  type JudgeAgreement,
} from "./judge/expert-agreement.ts";
export {
  type JudgedRecord,
  type JudgedScore,
  type SelfAgainstJudged,
  scoreJudged,
} from "./judge/score-judged.ts";
export type { IdentifiedRecord } from "./pairs.ts";
export { type PeopleScore, scorePeople, type Vote } from "./people.ts";
export type { PublishedResults, PublishedRun } from "./published-types.ts";
export { type Random, randomBelow, seededRandom } from "./random.ts";
export { type PairTest, type Rank, rank } from "./rank.ts";
export {
  checkedIsCorrect as isCorrect,
  checkedMeanSelfScore as meanSelfScore,
  type ScoreRecord,
} from "./record.ts";
export type { Repeats } from "./repeats.ts";
export { type Score, score } from "./score.ts";
export { type PassRecord, refersToPrior, type SecondPass, secondPass } from "./second-pass.ts";
export { PASS_MARK, type SelfScore } from "./self-score.ts";
export type { SubclassScore } from "./subclasses.ts";
export type { Summary } from "./summary.ts";
export { type UsageRecord, type UsageSummary, usageSummary } from "./usage.ts";
