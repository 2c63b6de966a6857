// The page checks its saved progress with this too, so it uses zod's small build.
import * as z from "zod/mini";
import { GRADED_FIELDS, MARKS } from "./page-data.ts";

const offset = z.int().check(z.nonnegative());

export const pageAnswerSchema = z.object({
  id: z.string(),
  /** When the class or grade was given, or without one, the marks. */
  at: z.string(),
  answer: z.optional(z.string()),
  rationale: z.optional(z.string()),
  grade: z.optional(z.number()),
  marks: z.optional(
    z.array(z.object({ field: z.enum(GRADED_FIELDS), start: offset, end: offset, mark: z.enum(MARKS) })),
  ),
  /** When the marks last changed. Where it is absent, `at` stands for it. */
  markedAt: z.optional(z.string()),
});
export type PageAnswer = z.infer<typeof pageAnswerSchema>;

export interface AnswerFile {
  formatVersion: 1;
  kind: "review-answers";
  rater: string;
  /** Made up by the rater's browser, to tell two people of one name apart. Earlier releases' pages gave none. */
  browser?: string | undefined;
  answers: PageAnswer[];
}
