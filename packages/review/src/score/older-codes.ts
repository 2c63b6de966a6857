import { counted, someOf } from "@aab/core";
import type { AnswerRow } from "../import/answer-row.ts";
import { type FirstAnswers, rationalesByCode } from "../runs.ts";

/**
 * The rows that can be credited to one run. A code from an earlier release may fit several, and then nothing says
 * which was graded.
 */
export function withoutAmbiguous(
  rows: readonly AnswerRow[],
  runs: readonly FirstAnswers[],
  warn?: (text: string) => void,
): AnswerRow[] {
  const byCode = rationalesByCode(runs);
  const codeIn = ({ graded }: AnswerRow) => (graded && "code" in graded ? graded.code : "");
  const fitting = (row: AnswerRow) => byCode.get(codeIn(row)) ?? [];
  const [kept, ambiguous] = [
    rows.filter((row) => fitting(row).length < 2),
    rows.filter((row) => fitting(row).length > 1),
  ];
  if (ambiguous.length > 0) {
    const names = [...new Set(ambiguous.flatMap(fitting).map(({ model }) => model))].sort();
    const fault = `${counted(ambiguous.length, "grade")} cannot be credited to one run: ${names.join(" and ")} gave the same text, which an earlier release's export put under one code.`;
    const cure = "If only one of them was exported, name only that one. Otherwise export them again.";
    if (kept.length === 0) throw new Error(`Nothing was scored. ${fault} ${cure}`);
    warn?.(`${fault} They are left out. ${cure}`);
  }

  const older = new Set(
    kept.flatMap((row) =>
      fitting(row).flatMap(({ model, olderCode }) => (codeIn(row) === olderCode ? model : [])),
    ),
  );
  const unseen = runs
    .filter(({ name, variant }) => variant.evidence && older.has(name))
    .map(({ name }) => name);
  if (unseen.length > 0)
    warn?.(
      `Graders of ${someOf(unseen)} had an earlier release's export, which did not show the run's evidence. They may have taken true statements for inventions.`,
    );
  return kept;
}
