import type { RunScore } from "@aab/experiments/score";
import { aboutCases, labelComparisonTables, type Table } from "@aab/reporting";
import { scopeOfRun } from "../scopes.ts";

/** Each set labels other alerts, so a row takes nothing that holds only for the first set. */
export function labelTables(scores: readonly RunScore[]): Table[] {
  return labelComparisonTables(
    scores.map((score) => {
      const whole = { ...score, unlabelled: 0 };
      const [scope, cases] = [scopeOfRun(whole), aboutCases(whole)];
      return {
        ...score,
        scope: { ...scope, caveats: scope.caveats.filter((text) => !cases.includes(text)) },
      };
    }),
  );
}
