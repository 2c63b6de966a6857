import type { RunScore } from "@aab/experiments/score";
import {
  caveats,
  describeAlerts,
  factTables,
  findingOf,
  labelComparisonTables,
  labelsOf,
  markedName,
  runTables,
  secondPassTable,
  strataTable,
  toolsTable,
} from "@aab/reporting";
import { type Block, withFlags } from "./output.ts";

/** The finding, and all that qualifies it. */
export function findingBlocks(run: RunScore): Block[] {
  return [
    [`${markedName(run)} on ${describeAlerts(run)}`, ...findingOf(run)],
    [labelsOf(run), ...caveats(run).map(withFlags)].filter(Boolean),
  ].filter((lines) => lines.length > 0);
}

export function scoreBlocks(run: RunScore): Block[] {
  return [
    ...findingBlocks(run),
    ...labelComparisonTables([run]),
    ...runTables(run),
    ...(run.strata?.length ? [strataTable(run.strata)] : []),
    ...(run.tools ? [toolsTable([{ model: run.name, use: run.tools }])] : []),
    ...factTables(run),
    ...(run.secondPass ? [secondPassTable(run.secondPass)] : []),
  ];
}
