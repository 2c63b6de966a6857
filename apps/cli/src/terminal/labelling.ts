import { explainLabels, type LabelSummary } from "@aab/datasets/label";
import { matchedTablesTables, type Table } from "@aab/reporting";

export function labellingBlocks(summary: LabelSummary): (string | Table)[] {
  const classes = Object.entries(summary.classes).flatMap(([name, count]) =>
    count > 0 ? `${count} ${name}` : [],
  );
  return [
    ...matchedTablesTables(summary.tables),
    [`Labelled: ${classes.join(", ")}.`, ...explainLabels(summary)].join("\n"),
  ];
}
