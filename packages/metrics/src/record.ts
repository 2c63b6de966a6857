import {
  ALERT_CLASSES,
  type AlertClass,
  CLASS_STAGES,
  type GivenStages,
  OUTCOMES,
  type Outcome,
  type PartA,
} from "@aab/core/classes";

/** One request for one alert. Only `label` and `predicted` are needed. */
export interface ScoreRecord {
  /** Names the alert. Records that share it are repeats, and count as one cluster in errors. */
  id?: string;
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

/** The records that scores are over: those with a label and a reply. */
export function scorable<Row extends ScoreRecord>(records: readonly Row[]): Scored<Row>[] {
  records.forEach(check);
  return records.filter(
    (record): record is Scored<Row> => record.label != null && record.outcome !== "pending",
  );
}

const isClass = (value: AlertClass | null) => value == null || ALERT_CLASSES.includes(value);
const within = (value: number | null | undefined, most: number) =>
  value == null || (typeof value === "number" && value >= 0 && value <= most);

const isSelfScore = (value: number | null) => within(value, 5);

function refuse(record: ScoreRecord, index: number, key: keyof ScoreRecord, expected: string): never {
  throw new RangeError(`Record ${index} has ${key} ${JSON.stringify(record[key])}; expected ${expected}.`);
}

// Records often come from untyped files, where "supernova" for "SN" would otherwise be scored as a miss.
function check(record: ScoreRecord, index: number): void {
  const { label, predicted, outcome, selfScores, pCorrect } = record;

  if (!isClass(label)) refuse(record, index, "label", `${ALERT_CLASSES.join(", ")} or null`);
  if (!isClass(predicted)) refuse(record, index, "predicted", `${ALERT_CLASSES.join(", ")} or null`);
  if (outcome != null && !OUTCOMES.includes(outcome)) refuse(record, index, "outcome", OUTCOMES.join(", "));
  if ((outcomeOf(record) === "ok") !== (predicted != null))
    refuse(record, index, "outcome", '"ok" exactly when a class is predicted');
  if (selfScores && (selfScores.length !== 3 || !selfScores.every(isSelfScore))) {
    refuse(record, index, "selfScores", "three numbers from 0 to 5");
  }
  if (!within(pCorrect, 1)) refuse(record, index, "pCorrect", "a number from 0 to 1");
}
