import { RATIONALE_FIELDS } from "@aab/core";
import { isCorrect, meanSelfScore } from "@aab/metrics";
import { toCsvText } from "@aab/tables/csv";
import { type JudgedGrades, judgedGradesOf, type LoadedJudge } from "../score/load-judge.ts";
import type { LoadedRun, RunRecord } from "../score/loaded-run.ts";
import { isAuthorOf } from "../stored/author.ts";
import type { TidyRow } from "./tidy.ts";

type Row = JudgedGrades & { run: LoadedRun; record: RunRecord };

const COLUMNS: Record<string, (row: Row) => TidyRow[string]> = {
  run: ({ run }) => run.info.name,
  simulated: ({ run }) => run.info.dataset.simulated,
  id: ({ record }) => record.id,
  repeat: ({ record }) => record.repeat,
  judge: ({ judge }) => judge,
  own_family: ({ ownFamily }) => ownFamily,
  judge_outcome: ({ outcome }) => outcome,
  correct: ({ record }) => (record.label === null ? null : isCorrect(record)),
  self_score: ({ record }) => meanSelfScore(record),
  judged_score: ({ grades }) => meanSelfScore({ selfScores: grades && Object.values(grades) }),
  ...Object.fromEntries(
    RATIONALE_FIELDS.map((field) => [`grade_${field}`, ({ grades }: Row) => grades?.[field]]),
  ),
  flagged: ({ flagged }) => flagged,
  flagged_words: ({ steering }) => steering,
  reported_by_judge: ({ reported }) => reported,
  comment: ({ comment }) => comment,
  run_identity: ({ run }) => run.info.identity,
};

/** A row for each reply of these runs and each judge that was asked about it. */
export function gradesCsv(
  judges: readonly LoadedJudge[],
  runs: readonly LoadedRun[],
): { rows: number; text: string } {
  const rows = runs.flatMap((run) => {
    const own = judges.filter((judge) => isAuthorOf(judge, run));
    return run.records.flatMap((record) =>
      judgedGradesOf(own, run, record).map((judged) =>
        Object.values(COLUMNS).map((cellOf) => cellOf({ ...judged, run, record })),
      ),
    );
  });
  return { rows: rows.length, text: toCsvText([Object.keys(COLUMNS), ...rows]) };
}
