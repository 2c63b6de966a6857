import { type AlertClass, CLASS_STAGES, type GivenStages, type Outcome, type PartA } from "@aab/core/classes";
import { classesFault, recordFault, selfScoresFault } from "./record-faults.ts";
import { checkEach, checkOne } from "./shape.ts";

/** One request for one alert. Only `label` and `predicted` are needed. */
export interface ScoreRecord {
  /** Names the alert. Records that share it are repeats. */
  id?: string;
  /** Names the independent case, such as the alert's object. Every error, interval and test counts those. It defaults to `id`. */
  cluster?: string | undefined;
  /** The true class. A record without one is left out of every score. */
  label: AlertClass | null;
  /** The class that the model named, or null. */
  predicted: AlertClass | null;
  /** Defaults to `ok` with a class, and to `unparsable` without. */
  outcome?: Outcome;
  /** Defaults to the stages of `predicted`. */
  stages?: GivenStages | null;
  /** The three self-scores, from 0 to 5. They count only when all three are there. */
  selfScores?: readonly (number | null)[] | null;
  pCorrect?: number | null;
  /** What the model restated, and the truth. A null truth was not shown, and is not scored. */
  partA?: { given: PartA; truth: PartA } | null;
}

export type Scored<Row extends ScoreRecord = ScoreRecord> = Row & { label: AlertClass };

export function outcomeOf({ outcome, predicted }: ScoreRecord): Outcome {
  return outcome ?? (predicted ? "ok" : "unparsable");
}

export function stagesOf({ stages, predicted }: ScoreRecord): GivenStages | null {
  return stages ?? (predicted ? CLASS_STAGES[predicted] : null);
}

export function isCorrect({ label, predicted }: ScoreRecord): boolean {
  return label !== null && predicted === label;
}

export function meanSelfScore({ selfScores }: Pick<ScoreRecord, "selfScores">): number | null {
  const a = selfScores?.[0];
  const b = selfScores?.[1];
  const c = selfScores?.[2];
  return a == null || b == null || c == null ? null : (a + b + c) / 3;
}

/** `isCorrect` for a record from outside, which no list's check has seen. */
export function checkedIsCorrect(record: ScoreRecord): boolean {
  checkOne(record, classesFault);
  return isCorrect(record);
}

/** `meanSelfScore` for a record from outside. */
export function checkedMeanSelfScore(record: Pick<ScoreRecord, "selfScores">): number | null {
  checkOne(record, selfScoresFault);
  return meanSelfScore(record);
}

/** The records that scores are over: those with a label and a reply. */
export function scorable<Row extends ScoreRecord>(
  records: readonly Row[],
  faultOf = recordFault,
): Scored<Row>[] {
  checkEach(records, "Record", faultOf);
  return records.filter(
    (record): record is Scored<Row> => record.label != null && record.outcome !== "pending",
  );
}
