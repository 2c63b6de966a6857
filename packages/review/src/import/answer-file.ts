import { readVersioned } from "@aab/files";
import * as z from "zod";
import { type AnswerFile, pageAnswerSchema } from "../page-answer.ts";
import { type AnswerRow, timeIn } from "./answer-row.ts";

const answerFileSchema = z.object({
  formatVersion: z.literal(1),
  kind: z.literal("review-answers"),
  rater: z.string(),
  browser: z.string().optional(),
  answers: z.array(pageAnswerSchema),
}) satisfies z.ZodType<AnswerFile>;

/** A file that the review page downloaded. */
export function readAnswerFile(path: string): AnswerRow[] {
  const { rater, browser, answers } = readVersioned(path, 1, answerFileSchema);
  const download = { path, browser };
  return answers.map(({ id, at, answer, rationale, grade, marks, markedAt = at }, index) => {
    const where = `${path} row ${index + 1}`;
    return {
      where,
      rater,
      object: id,
      at: timeIn(at, where),
      answer: String(answer ?? grade ?? ""),
      graded: rationale ? { code: rationale } : undefined,
      page: { download, marks, markedAt: timeIn(markedAt, where) },
    };
  });
}
