import {
  ALERT_CLASSES,
  CLASS_STAGES,
  type JsonSchema,
  RATIONALE_FIELDS,
  recordOf,
  type Variant,
} from "@aab/core";
import type { Survey } from "@aab/surveys";
import { partAQuestions } from "./part-a.ts";

// Only keywords that all four APIs take: Anthropic refuses bounds, and Gemini has no `const`.
export const object = (properties: Record<string, JsonSchema>): JsonSchema => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});
const word = (...words: string[]): JsonSchema => ({ type: "string", enum: words });
const orNull = (schema: JsonSchema): JsonSchema => ({ anyOf: [schema, { type: "null" }] });

const GRADE: JsonSchema = { type: "integer", enum: [0, 1, 2, 3, 4, 5] };
export const grades = (prefix: string) =>
  Object.fromEntries(RATIONALE_FIELDS.map((field) => [prefix + field, GRADE]));

const partA = (survey: Survey) =>
  object(
    Object.fromEntries(
      partAQuestions(survey).map(({ name, takes }) => [
        name,
        orNull(typeof takes === "string" ? { type: takes } : word(...takes)),
      ]),
    ),
  );

const PART_B = object({
  ...recordOf(RATIONALE_FIELDS, () => ({ type: "string" })),
  ...grades("self_score_"),
});

/** The answer that the system message asks for, in its order. Part C is one row of the class table. */
export function answerSchema({ without, confidence }: Variant, survey: Survey): JsonSchema {
  const rows = ALERT_CLASSES.map((name) => CLASS_STAGES[name]).map(({ stage1, stage2, stage3 }) =>
    object({
      stage1: word(stage1),
      stage2: word(stage2),
      stage3: word(stage3),
      ...(confidence && { P_correct: { type: "number", description: "From 0 to 1." } }),
    }),
  );
  return object({
    ...(without !== "metadata" && { "Part A": partA(survey) }),
    "Part B": PART_B,
    "Part C": { anyOf: rows },
  });
}
