import { caveats, describeAlerts, type RunSummary, runTables, type Table } from "@aab/reporting";

export function scoreBlocks(run: RunSummary): (string | Table)[] {
  const labels = run.dataset.labelSource === null ? [] : [`Labels: ${run.dataset.labelSource}`];
  return [
    [`${run.name} on ${describeAlerts(run)}`, ...labels, ...caveats(run)].join("\n"),
    ...runTables(run),
  ];
}
