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
  type Table,
  toolsTable,
} from "@aab/reporting";

export function scoreBlocks(run: RunScore): (string | Table)[] {
  return [
    [`${markedName(run)} on ${describeAlerts(run)}`, labelsOf(run), ...caveats(run)]
      .filter(Boolean)
      .join("\n"),
    ...labelComparisonTables([run]),
    ...runTables(run),
    ...(run.tools ? [toolsTable([{ model: run.name, use: run.tools }])] : []),
    ...factTables(run),
    ...(run.secondPass ? [secondPassTable(run.secondPass)] : []),
  ];
}
