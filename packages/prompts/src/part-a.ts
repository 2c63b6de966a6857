import { PART_A_FIELDS, type PartAField } from "@aab/core";
import type { Survey } from "@aab/surveys";

export interface PartAQuestion {
  name: PartAField;
  /** A kind of number, or the words to choose from. */
  takes: "number" | "integer" | readonly string[];
}

/** What Part A asks about a survey's alerts, in the answer's order. */
export function partAQuestions({ partA, bands }: Survey): PartAQuestion[] {
  const takes: Record<PartAField, PartAQuestion["takes"]> = {
    filter_band: bands,
    subtraction_sign: ["positive", "negative"],
    magpsf: "number",
    sigmapsf: "number",
    ndethist: "integer",
    ncovhist: "integer",
  };
  return PART_A_FIELDS.filter((name) => name in partA).map((name) => ({ name, takes: takes[name] }));
}

/** The same, as the system message's answer form words it. */
export function partAForm(survey: Survey): { name: string; form: string }[] {
  return partAQuestions(survey).map(({ name, takes }) => ({
    name,
    form: typeof takes === "string" ? takes : `"${takes.slice(0, -1).join('", "')}" or "${takes.at(-1)}"`,
  }));
}
