import { counted, someOf } from "@aab/core";
import { selfNamingPatterns } from "@aab/prompts";
import type { FirstAnswers, Rationale } from "../runs.ts";

const patternsOf = (run: FirstAnswers) => selfNamingPatterns([run.name, run.modelId ?? run.name]);

/** Blots out a run's own names. The length stays, so that a grader's marks still fit the text as it was written. */
export function withoutNames(rationale: Rationale, runs: readonly FirstAnswers[]): Rationale {
  const patterns = runs.filter(({ name }) => name === rationale.model).flatMap(patternsOf);
  const blotted = (text: string) =>
    patterns.reduce(
      (rest, { source, flags }) =>
        rest.replace(new RegExp(source, `${flags}g`), ({ length }) => "█".repeat(length)),
      text,
    );
  const texts = Object.entries(rationale.texts).map(([part, text]) => [part, blotted(text)]);
  return { ...rationale, texts: Object.fromEntries(texts) };
}

/** Says in which of a run's exported rationales a name is blotted out. */
export function selfNamingWarnings(
  run: FirstAnswers,
  alerts: readonly { oid: string; rationales: readonly Rationale[] }[],
): string[] {
  const patterns = patternsOf(run);
  const found = alerts.flatMap(({ oid, rationales }) => {
    const texts = rationales.flatMap(({ model, texts }) => (model === run.name ? Object.values(texts) : []));
    const [words] = patterns.flatMap((pattern) => texts.flatMap((text) => pattern.exec(text)?.[0] ?? []));
    return words === undefined ? [] : `${oid} (${JSON.stringify(words)})`;
  });
  if (found.length === 0) return [];
  return [
    `${run.name} seems to name itself in ${counted(found.length, "rationale")}: ${someOf(found, 10)}. Those words are blotted out for graders.`,
  ];
}
