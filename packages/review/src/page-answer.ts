// The page checks its saved progress with this too, so it uses zod's small build.
import * as z from "zod/mini";
import { GRADED_FIELDS, MARKS, type PageAnswer } from "./page-data.ts";

const offset = z.int().check(z.nonnegative());

export const pageAnswerSchema = z.object({
  id: z.string(),
  at: z.string(),
  answer: z.optional(z.string()),
  rationale: z.optional(z.string()),
  grade: z.optional(z.number()),
  marks: z.optional(
    z.array(z.object({ field: z.enum(GRADED_FIELDS), start: offset, end: offset, mark: z.enum(MARKS) })),
  ),
  markedAt: z.optional(z.string()),
}) satisfies z.ZodMiniType<PageAnswer>;
