import { parseJson, someOf, validate } from "@aab/core";
import { headerWith, readRows, type Table } from "@aab/tables";
import * as z from "zod";
import { type AnswerRow, type ReadOptions, timeIn } from "./answer-row.ts";

// user_ip is not among these, so it is never read.
const COLUMNS = {
  rater: ["user_name"],
  workflow: ["workflow_name"],
  workflowId: ["workflow_id"],
  time: ["created_at"],
  annotations: ["annotations"],
  subject: ["subject_data"],
};

export const zooniverseHeader = () => headerWith(COLUMNS, ["rater", "annotations", "subject"]);

const choice = z.union([z.string(), z.number()]);
const annotationsSchema = z.array(z.object({ value: z.unknown() }));
const subjectSchema = z.record(
  z.string(),
  z.object({
    Filename: z.string().optional(),
    "#id": z.string().optional(),
    "#rationale": z.string().optional(),
  }),
);

/** The authors' grading subjects are named `<number>_<model>_grading.png`. */
const AUTHORS_GRADING = /^\d+_(.+)_grading\.png$/;

/** A Zooniverse classification export. The answer is that of each classification's first task. */
export async function readZooniverseExport(
  table: Table,
  { workflow, object }: ReadOptions,
): Promise<AnswerRow[]> {
  const { rows: all } = await readRows(table, COLUMNS);
  const workflows = [...new Set(all.map(({ cells }) => cells.workflow))];
  const rows = all.filter(
    ({ cells }) =>
      workflow === undefined || workflow.includes(cells.workflow) || workflow.includes(cells.workflowId),
  );
  // A project's export holds its trial workflows too, whose earlier answers would displace the real ones.
  if (workflow === undefined ? workflows.length > 1 : rows.length === 0) {
    throw new Error(
      `${table.path} holds the workflows ${someOf(
        workflows.map((name) => JSON.stringify(name)),
        10,
      )}. Choose one with \`workflow\`.`,
    );
  }

  return rows.map(({ where, cells }) => {
    const read = <Schema extends z.ZodType>(schema: Schema, text: string, column: string) =>
      validate(schema, parseJson(text, `${where} ${column}`), `${where} ${column}`);
    const [subject = {}] = Object.values(read(subjectSchema, cells.subject, "subject_data"));
    const value = read(annotationsSchema, cells.annotations, "annotations")[0]?.value ?? "";
    const answer = z.union([choice, z.array(choice)]).safeParse(value).data ?? JSON.stringify(value);
    const [code, model] = [subject["#rationale"], AUTHORS_GRADING.exec(subject.Filename ?? "")?.[1]];
    if (model && !object)
      throw new Error(
        `${where}: the subject ${subject.Filename} does not name its object. Give it with \`object\`.`,
      );
    return {
      where,
      rater: cells.rater,
      object: subject["#id"] ?? (model ? object : subject.Filename?.replace(/\.png$/i, "")) ?? "",
      at: timeIn(cells.time, where),
      answer: [answer].flat().join(" and "),
      graded: code ? { code } : model ? { model } : undefined,
    };
  });
}
