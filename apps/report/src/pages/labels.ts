import type { RunScore } from "@aab/experiments/score";
import { labelComparisonTables, type Table } from "@aab/reporting";
import { scopeOfRun } from "../scopes.ts";

/** Each set labels other alerts, so a row starts from all of the run's. */
export const labelTables = (scores: readonly RunScore[]): Table[] =>
  labelComparisonTables(
    scores.map((score) => ({ ...score, scope: scopeOfRun({ ...score, unlabelled: 0 }) })),
  );
