import type { JudgeAgreement, JudgeScore } from "@aab/experiments/score";
import { agreementTable, judgeCaveats, judgeScopeOf, judgeTables } from "@aab/reporting";
import { type Block, withFlags } from "./output.ts";

export function judgeBlocks(
  judges: readonly JudgeScore[],
  agreements: readonly JudgeAgreement[] = [],
): Block[] {
  if (judges.length === 0) return [];
  return [
    [...new Set([...judges.map(judgeScopeOf), ...judgeCaveats(judges).map(withFlags)])],
    ...judgeTables(judges),
    ...agreements.map(agreementTable),
  ];
}
