import { OID_HEADINGS } from "@aab/catalogues";
import { headerWith, readRows, type Table } from "@aab/tables";
import { type AnswerRow, timeIn } from "./answer-row.ts";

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

export const plainHeader = () => headerWith(COLUMNS, ["rater", "object"]);

/** A table of rater, object and answer, or of rater, object, model and grade. */
export async function readPlainTable(table: Table): Promise<AnswerRow[]> {
  const { rows, has } = await readRows(table, COLUMNS);
  const isGrades = has("model") && has("grade");
  if (!isGrades && !has("answer"))
    throw new Error(`${table.path} needs an answer column, or a model and a grade column.`);
  return rows.map(({ where, cells: { rater, object, answer, model, grade, time, label, selfScore } }) => ({
    ...{ where, rater, object, at: timeIn(time, where), label, selfScore },
    ...(isGrades ? { answer: grade, graded: { model } } : { answer }),
  }));
}
