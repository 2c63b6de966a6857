import {
  ALERT_CLASSES,
  CLASS_STAGES,
  type JsonSchema,
  RATIONALE_FIELDS,
  recordOf,
  type Variant,
} from "@aab/core";

// Only keywords that all four APIs take: Anthropic refuses bounds, and Gemini has no `const`.
const object = (properties: Record<string, JsonSchema>): JsonSchema => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});
const word = (...words: string[]): JsonSchema => ({ type: "string", enum: words });
const orNull = (schema: JsonSchema): JsonSchema => ({ anyOf: [schema, { type: "null" }] });

const PART_A = object({
  filter_band: orNull(word("g", "r", "i")),
  subtraction_sign: orNull(word("positive", "negative")),
  magpsf: orNull({ type: "number" }),
  sigmapsf: orNull({ type: "number" }),
  ndethist: orNull({ type: "integer" }),
  ncovhist: orNull({ type: "integer" }),
});

const PART_B = object({
  ...recordOf(RATIONALE_FIELDS, () => ({ type: "string" })),
  ...recordOf(
    RATIONALE_FIELDS.map((field) => `self_score_${field}`),
    () => ({ type: "integer", enum: [0, 1, 2, 3, 4, 5] }),
  ),
});

/** The answer that the system message asks for, in its order. Part C is one row of the class table. */
export function answerSchema({ without, confidence }: Variant): JsonSchema {
  const rows = ALERT_CLASSES.map((name) => CLASS_STAGES[name]).map(({ stage1, stage2, stage3 }) =>
    object({
      stage1: word(stage1),
      stage2: word(stage2),
      stage3: word(stage3),
      ...(confidence && { P_correct: { type: "number", description: "From 0 to 1." } }),
    }),
  );
  return object({
    ...(without !== "metadata" && { "Part A": PART_A }),
    "Part B": PART_B,
    "Part C": { anyOf: rows },
  });
}
