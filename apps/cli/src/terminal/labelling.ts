import { explainLabels, type LabelSummary } from "@aab/catalogues";
import { matchedTablesTables } from "@aab/reporting";
import type { Block } from "./output.ts";

export function labellingBlocks(summary: LabelSummary): Block[] {
  const classes = Object.entries(summary.classes).flatMap(([name, count]) =>
    count > 0 ? `${count} ${name}` : [],
  );
  return [
    ...matchedTablesTables(summary.tables),
    [`Labelled: ${classes.join(", ")}.`, ...explainLabels(summary)],
  ];
}
