import { STANDARD_VARIANT } from "@aab/core";
import { answerText, CLASS_NAMES, hasRealData, REAL_RUNS, realReplies } from "@aab/testkit";
import { expect, it } from "vitest";
import * as z from "zod";
import { promptText, secondPassText } from "../src/index.ts";

const variantWith = (more) => ({ ...STANDARD_VARIANT, structured: true, ...more });
const admits = (answer, more) =>
  z.fromJSONSchema(promptText({ variant: variantWith(more) }).schema).safeParse(answer).success;
const good = (name = "SN", options = {}) => JSON.parse(answerText(name, options));

it.each(CLASS_NAMES)("the schema admits an answer of %s", (name) => expect(admits(good(name))).toBe(true));

it.each([
  ["Part C", { stage3: "N/A" }],
  ["Part C", { stage1: "artifact" }],
  ["Part C", { P_correct: 0.5 }],
  ["Part B", { self_score_key_evidence: 6 }],
  ["Part A", { filter_band: "z" }],
])("it refuses a %s with %j", (part, changes) =>
  expect(admits({ ...good(), [part]: { ...good()[part], ...changes } })).toBe(false),
);

it("it follows the variant, and a second pass keeps it", () => {
  const { "Part A": _, ...withoutA } = good("VS", { pCorrect: 0.5 });
  expect(admits(withoutA, { without: "metadata", confidence: true })).toBe(true);
  const first = promptText({ variant: variantWith() });
  expect(secondPassText(first, variantWith({ pass: "second" })).schema).toEqual(first.schema);
  expect(promptText({})).not.toHaveProperty("schema");
});

it.skipIf(!hasRealData)("it admits what real models answered", () => {
  const answers = REAL_RUNS.flatMap(realReplies).map((text) =>
    JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1)),
  );
  expect([answers.length, answers.filter((answer) => !admits(answer))]).toEqual([105, []]);
});
