import { someOf } from "@aab/core";
import type { Grade } from "@aab/metrics";
import { folded } from "../folded.ts";
import type { AnswerRow } from "../import/answer-row.ts";
import { readAnswers } from "../import/read-answers.ts";
import { GRADED_FIELDS } from "../page-data.ts";
import { alertsOf, type FirstAnswers, rationalesByCode } from "../runs.ts";
import { withoutAmbiguous } from "./older-codes.ts";
import { Resolver } from "./resolver.ts";
import { type ReviewOptions, resolve } from "./score-review.ts";
import { standingGrades } from "./standing.ts";

type ExpertOptions = Omit<ReviewOptions, "dataset" | "runs">;

/** Reads people's grades, and gives a function that takes those of some runs. */
export async function readExpertGrades(options: ExpertOptions) {
  const rows = (await readAnswers(options)).filter(({ graded }) => graded);
  return (runs: readonly FirstAnswers[]) => gradesOf(rows, options, runs);
}

/** People's grades of these runs' rationales, to set beside a judge's. Grades of other runs, or of texts since replaced, are left out. */
function gradesOf(
  rows: readonly AnswerRow[],
  options: ExpertOptions,
  runs: readonly FirstAnswers[],
): { grades: Grade[]; fields: typeof GRADED_FIELDS; synthetic: boolean; leftOut: number } {
  const codes = rationalesByCode(runs);
  const objects = new Map(
    runs.map(({ name, records }) => [
      folded(name),
      new Set(records.flatMap(({ id, oid }) => [id, oid, id.slice(oid.length + 1) || id].map(folded))),
    ]),
  );
  const isOurs = ({ graded, object }: AnswerRow) =>
    graded &&
    ("code" in graded ? codes.has(graded.code) : objects.get(folded(graded.model))?.has(folded(object)));
  const ours = rows.filter(isOurs);
  if (ours.length === 0)
    throw new Error(
      `No grade in ${someOf(options.files)} is of a rationale of ${someOf(runs.map(({ name }) => name))}. Give the graders' own files. In a CSV, "model" must be the run's name, and "object" one of its alerts.`,
    );
  const credited = withoutAmbiguous(ours, runs, options.warn);
  return {
    grades: standingGrades(resolve(credited, new Resolver(alertsOf(runs), runs), options.warn).grades),
    fields: GRADED_FIELDS,
    synthetic: options.synthetic ?? false,
    leftOut: rows.length - credited.length,
  };
}
