import { counted, someOf } from "@aab/core";
import { ANY_MODEL } from "@aab/prompts";
import type { FirstAnswers, Rationale } from "../runs.ts";

const SPEAKS_AS = /\b(?:as|am|I['’]m|by) (?:google(?:['’]s)? )?$/i;
const OBSERVES = /^[^.;!?]{0,60}\b(?:spectr|follow-up|GMOS)/i;

/** The known families and makers that a text names. Gemini is also a telescope. */
function namesIn(text: string): RegExpExecArray[] {
  const isTelescope = ({ 0: name, index }: RegExpExecArray) =>
    name === "Gemini" && OBSERVES.test(text.slice(index)) && !SPEAKS_AS.test(text.slice(0, index));
  return [...text.matchAll(ANY_MODEL)].filter((found) => !isTelescope(found));
}

/** Blots out every known name, whoever wrote it. The length stays, so that a grader's marks fit the text as it was written. */
export function withoutNames(rationale: Rationale): Rationale {
  const blotted = (text: string) =>
    namesIn(text).reduce(
      (rest, { 0: { length }, index }) =>
        rest.slice(0, index) + "█".repeat(length) + rest.slice(index + length),
      text,
    );
  const texts = Object.entries(rationale.texts).map(([part, text]) => [part, blotted(text)]);
  return { ...rationale, texts: Object.fromEntries(texts) };
}

/** Says where a run's exported rationales have a name blotted out, and where its model's own ID is left in view. */
export function selfNamingWarnings(
  { name, modelId = "" }: FirstAnswers,
  rationales: readonly (Rationale & { oid: string })[],
): string[] {
  const warning = (find: (rationale: Rationale) => string | undefined, outcome: string) => {
    const found = rationales.flatMap((rationale) => {
      const words = rationale.model === name ? find(rationale) : undefined;
      return words === undefined ? [] : `${rationale.oid} (${JSON.stringify(words)})`;
    });
    return found.length === 0
      ? []
      : `${name} seems to name itself in ${counted(found.length, "rationale")}: ${someOf(found, 10)}. ${outcome}`;
  };
  const wordsOf = ({ texts }: Rationale) => Object.values(texts).join("\n");
  // An ID without a number, such as "rules", may be plain English.
  const id = /\d/.test(modelId) ? modelId.toLowerCase().split("/").at(-1) : undefined;
  return [
    warning((one) => namesIn(wordsOf(one))[0]?.[0], "Those words are blotted out for graders."),
    warning(
      (one) => (id && wordsOf(withoutNames(one)).toLowerCase().includes(id) ? id : undefined),
      "That is no known family or maker, so graders will see it.",
    ),
  ].flat();
}
