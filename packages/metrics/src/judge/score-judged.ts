import type { BootstrapOptions } from "../compare.ts";
import { type Proportion, ratio } from "../proportion.ts";
import { isCorrect, meanSelfScore, type ScoreRecord } from "../record.ts";
import { recordFault, selfScoresFault } from "../record-faults.ts";
import { Sample } from "../sample.ts";
import { checkEach, type Fault, type Keyed } from "../shape.ts";
import { FEWEST_UNITS, type Measured, measure, measureMeans } from "./resample.ts";

/** An author's reply, with what a judge made of it. */
export interface JudgedRecord extends ScoreRecord {
  /** The judge's three grades, from 0 to 5, in the order of `selfScores`. They count as self-scores do. */
  grades: readonly (number | null)[] | null;
  /** The rationale seems to instruct its judge. */
  flagged?: boolean;
}

/** Over the replies that have both scores. */
export interface SelfAgainstJudged {
  self: Measured;
  judged: Measured;
  /** Self-score minus judged score, reply by reply. Over 0, the author thinks better of itself than the judge does. */
  gap: Measured;
}

export interface JudgedScore extends SelfAgainstJudged {
  /** The mean judged score of every reply that has one, with or without self-scores. */
  mean: Measured;
  /** Key evidence, leading interpretation and alternative analysis. */
  byField: SelfAgainstJudged[];
  /** The chance that a right answer scores higher than a wrong one, with ties counting half. */
  auroc: {
    /** These three are over the labelled replies with a class and both scores, of which `right` are right. */
    judged: Measured;
    self: Measured;
    /** Judged minus self. */
    difference: Measured;
    right: number;
    /** The judged score's, with the replies that lack self-scores too. */
    allJudged: Measured;
  };
  flagged: Proportion;
  /** `gap` without the flagged rationales. */
  unflaggedGap: Measured;
}

type ScoreOf = (record: JudgedRecord) => number | null;

const judgedScore: ScoreOf = ({ grades }) => meanSelfScore({ selfScores: grades });

function judgedFault(record: Keyed): Fault | undefined {
  if (record.grades === undefined || selfScoresFault({ selfScores: record.grades }))
    return ["grades", "three numbers from 0 to 5, or null"];
  if (record.flagged !== undefined && typeof record.flagged !== "boolean")
    return ["flagged", "true or false"];
  return recordFault(record);
}

/** The records that have all of some scores, alert by alert. */
function alertsWith(records: readonly JudgedRecord[], scores: readonly ScoreOf[]): JudgedRecord[][] {
  const whole = records.filter((record) => scores.every((scoreOf) => scoreOf(record) !== null));
  return [...Map.groupBy(whole, ({ id }, index) => id ?? index).values()];
}

const minus =
  (first: ScoreOf, second: ScoreOf): ScoreOf =>
  (record) =>
    Number(first(record)) - Number(second(record));

function selfAgainstJudged(
  records: readonly JudgedRecord[],
  [self, judged]: [ScoreOf, ScoreOf],
  options: BootstrapOptions,
): SelfAgainstJudged {
  return measureMeans(
    alertsWith(records, [self, judged]),
    { self, judged, gap: minus(self, judged) },
    options,
  );
}

/** From the counts of wrong and right answers at each score, lowest first. */
function aurocOf(counts: Float64Array): number | null {
  let [wins, right, wrong] = [0, 0, 0];
  for (let at = 0; at < counts.length; at += 2) {
    const [wrongHere, rightHere] = [counts[at] as number, counts[at + 1] as number];
    wins += rightHere * (wrong + wrongHere / 2);
    right += rightHere;
    wrong += wrongHere;
  }
  return ratio(wins, right * wrong);
}

/** `self` and `difference` mean something only if every record has self-scores. */
function aurocsOver(alerts: readonly JudgedRecord[][], options: BootstrapOptions) {
  const scores: ScoreOf[] = [judgedScore, (record) => meanSelfScore(record) ?? 0];
  const all = alerts.flat();
  const levels = [...new Set(scores.flatMap((scoreOf) => all.map(scoreOf)))].sort(
    (a, b) => Number(a) - Number(b),
  );
  const width = 2 * levels.length;
  const units = alerts.map((records) => {
    const counts = Array<number>(2 * width).fill(0);
    for (const [which, scoreOf] of scores.entries())
      for (const record of records)
        (counts[which * width + 2 * levels.indexOf(scoreOf(record)) + Number(isCorrect(record))] as number)++;
    return counts;
  });
  const judged = (totals: Float64Array) => aurocOf(totals.subarray(0, width));
  const self = (totals: Float64Array) => aurocOf(totals.subarray(width));
  const difference = (totals: Float64Array) =>
    judged(totals) === null ? null : Number(judged(totals)) - Number(self(totals));
  // Resampling two right answers would make any AUROC look certain.
  const hasFew = [true, false].some(
    (kind) =>
      alerts.filter((records) => records.some((record) => isCorrect(record) === kind)).length < FEWEST_UNITS,
  );
  return measure(all.length, units, { judged, self, difference }, hasFew ? { resamples: 0 } : options);
}

/**
 * A judge's grades against the author's own, and against being right. Only the AUROCs need labels.
 * Intervals resample alerts, so an alert's repeats are one cluster.
 */
export function scoreJudged(records: readonly JudgedRecord[], options: BootstrapOptions = {}): JudgedScore {
  checkEach(records, "Record", judgedFault);
  const both: [ScoreOf, ScoreOf] = [meanSelfScore, judgedScore];
  const classified = records.filter(({ label, predicted }) => label !== null && predicted);
  const paired = alertsWith(classified, both);
  const isFlagged = ({ flagged }: JudgedRecord) => Boolean(flagged);
  const unflagged = records.filter((record) => !isFlagged(record));
  return {
    ...measureMeans(alertsWith(records, [judgedScore]), { mean: judgedScore }, options),
    ...selfAgainstJudged(records, both, options),
    byField: [0, 1, 2].map((field) =>
      selfAgainstJudged(
        records,
        [({ selfScores }) => selfScores?.[field] ?? null, ({ grades }) => grades?.[field] ?? null],
        options,
      ),
    ),
    auroc: {
      ...aurocsOver(paired, options),
      right: paired.flat().filter(isCorrect).length,
      allJudged: aurocsOver(alertsWith(classified, [judgedScore]), options).judged,
    },
    flagged: new Sample(records).byKind((record) => Number(isFlagged(record)))(isFlagged),
    unflaggedGap: selfAgainstJudged(unflagged, both, options).gap,
  };
}
