import { OID_HEADINGS } from "@aab/catalogues";
import { readTable } from "@aab/tables";
import { type Entry, timeIn } from "./entry.ts";

const COLUMNS = {
  rater: ["rater"],
  object: [...OID_HEADINGS, "id"],
  answer: ["answer"],
  model: ["model"],
  grade: ["grade"],
  time: ["created_at", "time"],
  label: ["gold", "target_class"],
  selfScore: ["self_score"],
};

/** A CSV of rater, object and answer, or of rater, object, model and grade. */
export function readPlainTable(path: string): Entry[] {
  const { rows, has } = readTable(path, COLUMNS, ["rater", "object"]);
  const isGrades = has("model") && has("grade");
  if (!isGrades && !has("answer"))
    throw new Error(`${path} needs an answer column, or a model and a grade column.`);
  return rows.map(({ where, cells: { rater, object, answer, model, grade, time, label, selfScore } }) => ({
    ...{ where, rater, object, at: timeIn(time, where), label, selfScore },
    ...(isGrades ? { answer: grade, graded: { model } } : { answer }),
  }));
}
