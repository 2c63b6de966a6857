import type { Comparison } from "@aab/metrics";
import { countCell, intervalCell, percentCell, pointsCell, pValueCell } from "../cells.ts";
import { type Table, tabulate } from "../table.ts";

export function comparisonTable(title: string, rows: readonly (Comparison & { name: string })[]): Table {
  const note =
    "Difference is first minus second, in points, with a paired bootstrap interval. p is McNemar's exact test.";
  return tabulate({ id: "comparison", title, note }, rows, [
    { heading: "Alerts", cell: ({ name }) => name },
    { heading: "n", cell: ({ n }) => countCell(n) },
    { heading: "First", cell: ({ first }) => percentCell(first) },
    { heading: "Second", cell: ({ second }) => percentCell(second) },
    { heading: "Difference", cell: ({ delta }) => pointsCell(delta) },
    { heading: "95% interval", cell: ({ ci95 }) => intervalCell(ci95, true) },
    { heading: "Only first", cell: ({ onlyFirst }) => countCell(onlyFirst) },
    { heading: "Only second", cell: ({ onlySecond }) => countCell(onlySecond) },
    { heading: "p", cell: ({ p }) => pValueCell(p) },
  ]);
}
