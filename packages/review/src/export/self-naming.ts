import { counted, someOf } from "@aab/core";
import { selfNamingPatterns } from "@aab/prompts";
import type { Rationale, ReviewedRun } from "../runs.ts";

/** Says which of a run's exported rationales would tell a grader who wrote them. */
export function selfNamingWarnings(
  run: ReviewedRun,
  alerts: readonly { oid: string; rationales: readonly Rationale[] }[],
): string[] {
  const patterns = selfNamingPatterns([run.name, run.modelId ?? run.name]);
  const found = alerts.flatMap(({ oid, rationales }) => {
    const texts = rationales.flatMap(({ model, texts }) => (model === run.name ? Object.values(texts) : []));
    const [words] = patterns.flatMap((pattern) => texts.flatMap((text) => pattern.exec(text)?.[0] ?? []));
    return words === undefined ? [] : `${oid} (${JSON.stringify(words)})`;
  });
  if (found.length === 0) return [];
  return [
    `${run.name} seems to name itself in ${counted(found.length, "rationale")}, so graders can tell which model it is: ${someOf(found, 10)}. The text is exported as written. To keep the grading blind, draw other alerts with another seed, or leave the run out.`,
  ];
}
