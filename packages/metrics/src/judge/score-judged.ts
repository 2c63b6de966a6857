import { Answers } from "../calibration/answers.ts";
import { auroc, aurocDifference } from "../calibration/auroc.ts";
import type { Proportion } from "../inference/proportion.ts";
import { Sample, share } from "../inference/sample.ts";
import { type Measured, meanOf } from "../inference/student.ts";
import { meanSelfScore, type Scored, type ScoreRecord, scorable } from "../record.ts";
import { recordFault, selfScoresFault } from "../record-faults.ts";
import { checkEach, type Fault, type Keyed } from "../shape.ts";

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

const having = <Row extends JudgedRecord>(records: readonly Row[], ...scores: ScoreOf[]) =>
  records.filter((record) => scores.every((scoreOf) => scoreOf(record) !== null));

const meanScore = (records: readonly JudgedRecord[], scoreOf: ScoreOf) =>
  meanOf(records, (record) => Number(scoreOf(record)), [0, 5]);

function selfAgainstJudged(all: readonly JudgedRecord[], self: ScoreOf, judged: ScoreOf): SelfAgainstJudged {
  const records = having(all, self, judged);
  return {
    self: meanScore(records, self),
    judged: meanScore(records, judged),
    gap: meanOf(records, (record) => Number(self(record)) - Number(judged(record)), [-5, 5]),
  };
}

/** A judge's grades against the author's own, and against being right. Only the AUROCs need labels. */
export function scoreJudged(records: readonly JudgedRecord[]): JudgedScore {
  checkEach(records, "Record", judgedFault);
  const labelled = scorable(records);
  const paired = new Sample<Scored<JudgedRecord>>(having(labelled, meanSelfScore, judgedScore));
  const [judged, self] = [Answers.of(paired, judgedScore), Answers.of(paired, meanSelfScore)];
  const { value, ci95 } = aurocDifference(judged, self);
  const unflagged = records.filter(({ flagged }) => !flagged);
  return {
    mean: meanScore(having(records, judgedScore), judgedScore),
    ...selfAgainstJudged(records, meanSelfScore, judgedScore),
    byField: [0, 1, 2].map((field) =>
      selfAgainstJudged(
        records,
        ({ selfScores }) => selfScores?.[field] ?? null,
        ({ grades }) => grades?.[field] ?? null,
      ),
    ),
    auroc: {
      judged: auroc(judged),
      self: auroc(self),
      difference: { n: judged.n, value, ci95 },
      right: judged.right,
      allJudged: auroc(Answers.of(new Sample<Scored<JudgedRecord>>(labelled), judgedScore)),
    },
    flagged: share(records, ({ flagged }) => Boolean(flagged)),
    unflaggedGap: selfAgainstJudged(unflagged, meanSelfScore, judgedScore).gap,
  };
}
