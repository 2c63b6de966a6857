import type { RunScore } from "@aab/experiments/score";
import { caveats, describeAlerts, markedName, runTables, secondPassTable, type Table } from "@aab/reporting";

export function scoreBlocks(run: RunScore): (string | Table)[] {
  const labels = run.dataset.labelSource === null ? [] : [`Labels: ${run.dataset.labelSource}`];
  return [
    [`${markedName(run)} on ${describeAlerts(run)}`, ...labels, ...caveats(run)].join("\n"),
    ...runTables(run),
    ...(run.secondPass ? [secondPassTable(run.secondPass)] : []),
  ];
}
