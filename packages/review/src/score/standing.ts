import type { Grade, Vote } from "@aab/metrics";
import type { AnswerRow } from "../import/answer-row.ts";

/** An answer, with the row that gave it. */
export interface Given<Value> {
  row: AnswerRow;
  value: Value;
}

/** Of equal times, the last in the files' order. */
function newest<Value>(
  given: readonly Given<Value>[],
  timeOf: (row: AnswerRow) => number | null | undefined,
) {
  return given.toSorted((a, b) => (timeOf(a.row) ?? 0) - (timeOf(b.row) ?? 0)).at(-1);
}

/**
 * The page lets a rater correct an answer, so its newest stands. Elsewhere a repeat is a second look at
 * an alert already seen, so the earliest stands, and where no time is given the first in the files.
 */
function standing<Value>(given: readonly Given<Value>[]): Value | undefined {
  const corrected = newest(
    given.filter(({ row }) => row.page),
    ({ at }) => at,
  );
  const timeOf = ({ row }: Given<Value>) => row.at ?? Number.MAX_VALUE;
  return (corrected ?? given.toSorted((a, b) => timeOf(a) - timeOf(b))[0])?.value;
}

/** One vote for each rater and alert. */
export function standingVotes(votes: readonly Given<Vote>[]): Vote[] {
  const byQuestion = Map.groupBy(votes, ({ value: { rater, id } }) => JSON.stringify([rater, id]));
  return [...byQuestion.values()].flatMap((given) => standing(given) ?? []);
}

/** One grade for each rater and rationale. The grade and the marks are settled apart, so that neither erases the other. */
export function standingGrades(grades: readonly Given<Grade>[]): Grade[] {
  const byQuestion = Map.groupBy(grades, ({ value: { rater, id, model } }) =>
    JSON.stringify([rater, id, model]),
  );
  return [...byQuestion.values()].flatMap((given) => {
    const graded = standing(given.filter(({ value }) => value.grade !== null));
    const marked = newest(
      given.filter(({ row }) => row.page?.marks),
      ({ page }) => page?.markedAt,
    )?.value;
    return graded && marked ? { ...graded, marks: marked.marks } : (graded ?? marked ?? []);
  });
}
