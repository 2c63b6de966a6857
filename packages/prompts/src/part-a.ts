import type { PartAField } from "@aab/core";
import { partAFields, type Survey } from "@aab/surveys";

export interface PartAQuestion {
  name: PartAField;
  /** A kind of number, or the words to choose from. */
  takes: "number" | "integer" | readonly string[];
}

export function partAQuestions(survey: Survey): PartAQuestion[] {
  const takes: Record<PartAField, PartAQuestion["takes"]> = {
    filter_band: survey.bands,
    subtraction_sign: ["positive", "negative"],
    magpsf: "number",
    sigmapsf: "number",
    ndethist: "integer",
    ncovhist: "integer",
  };
  return partAFields(survey).map((name) => ({ name, takes: takes[name] }));
}

/** The same, as the system message's answer form words it. */
export function partAForm(survey: Survey): { name: string; form: string }[] {
  return partAQuestions(survey).map(({ name, takes }) => ({
    name,
    form: typeof takes === "string" ? takes : `"${takes.slice(0, -1).join('", "')}" or "${takes.at(-1)}"`,
  }));
}
