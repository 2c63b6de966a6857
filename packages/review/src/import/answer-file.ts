import { readVersioned } from "@aab/core/files";
import * as z from "zod";
import { type AnswerFile, GRADED_FIELDS, MARKS } from "../page-data.ts";
import { type Entry, timeIn } from "./entry.ts";

const spanSchema = z.object({
  field: z.enum(GRADED_FIELDS),
  start: z.int().nonnegative(),
  end: z.int().nonnegative(),
  mark: z.enum(MARKS),
});

const answerFileSchema = z.object({
  formatVersion: z.literal(1),
  kind: z.literal("review-answers"),
  rater: z.string(),
  answers: z.array(
    z.object({
      id: z.string(),
      at: z.string(),
      answer: z.string().optional(),
      rationale: z.string().optional(),
      grade: z.number().optional(),
      marks: z.array(spanSchema).optional(),
    }),
  ),
}) satisfies z.ZodType<AnswerFile>;

/** A file that the review page downloaded. */
export function readAnswerFile(path: string): Entry[] {
  const { rater, answers } = readVersioned(path, 1, answerFileSchema);
  return answers.map(({ id, at, answer, rationale, grade, marks = [] }, index) => {
    const where = `${path} row ${index + 1}`;
    return {
      where,
      rater,
      object: id,
      at: timeIn(at, where),
      answer: String(answer ?? grade ?? ""),
      graded: rationale ? { code: rationale } : undefined,
      marks,
    };
  });
}
