import type { RunScore } from "@aab/experiments/score";
import {
  caveats,
  describeAlerts,
  factTables,
  labelComparisonTables,
  labelsOf,
  markedName,
  runTables,
  secondPassTable,
  strataTable,
  toolsTable,
} from "@aab/reporting";
import { type Block, withFlags } from "./output.ts";

export function scoreBlocks(run: RunScore): Block[] {
  return [
    [`${markedName(run)} on ${describeAlerts(run)}`, labelsOf(run), ...caveats(run).map(withFlags)].filter(
      Boolean,
    ),
    ...labelComparisonTables([run]),
    ...runTables(run),
    ...(run.strata?.length ? [strataTable(run.strata)] : []),
    ...(run.tools ? [toolsTable([{ model: run.name, use: run.tools }])] : []),
    ...factTables(run),
    ...(run.secondPass ? [secondPassTable(run.secondPass)] : []),
  ];
}
