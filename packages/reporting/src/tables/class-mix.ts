import { ALERT_CLASSES, type AlertClass, type ClassMix } from "@aab/metrics";
import { percentCell } from "../cells.ts";
import { type Table, tabulate } from "../table.ts";

export function classMixTable(mix: ClassMix, precision: Record<AlertClass, number | null>): Table {
  const total = Object.values(mix).reduce((sum, weight) => sum + weight, 0);
  const note =
    "Of the alerts that the model would give each class in such a stream, the share that would be right.";
  return tabulate({ id: "class-mix", title: "Precision at your class mix", note }, ALERT_CLASSES, [
    { heading: "Class", cell: (name) => name },
    { heading: "Share of stream", cell: (name) => percentCell((mix[name] ?? 0) / total) },
    { heading: "Precision", cell: (name) => percentCell(precision[name]) },
  ]);
}
