import type { JudgeAgreement, JudgeScore } from "@aab/experiments/score";
import { agreementTable, judgeCaveats, judgeScopeOf, judgeTables, type Table } from "@aab/reporting";

export function judgeBlocks(
  judges: readonly JudgeScore[],
  agreements: readonly JudgeAgreement[] = [],
): (string | Table)[] {
  if (judges.length === 0) return [];
  return [
    [...new Set([...judges.map(judgeScopeOf), ...judgeCaveats(judges)])].join("\n"),
    ...judgeTables(judges),
    ...agreements.map(agreementTable),
  ];
}
