import { ALERT_CLASSES, type AlertClass, type ClassMix, type Interval } from "@aab/metrics";
import { intervalCell, percentCell } from "../cells.ts";
import { type Table, tabulate } from "../table.ts";

export function classMixTable(
  mix: ClassMix,
  precision: Record<AlertClass, number | null>,
  intervals: Record<AlertClass, Interval | null>,
): Table {
  const total = Object.values(mix).reduce((sum, weight) => sum + weight, 0);
  const note =
    "Of the alerts that the model would give each class in such a stream, the share that would be right. A mistake that was never seen may still be common enough to swamp a rare class, so go by the interval.";
  return tabulate({ id: "class-mix", title: "Precision at your class mix", note }, ALERT_CLASSES, [
    { heading: "Class", cell: (name) => name },
    { heading: "Share of stream", cell: (name) => percentCell((mix[name] ?? 0) / total) },
    { heading: "Precision", cell: (name) => percentCell(precision[name]) },
    { heading: "95% interval", cell: (name) => intervalCell(intervals[name]) },
  ]);
}
