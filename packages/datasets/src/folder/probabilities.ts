import { ALERT_CLASSES } from "@aab/core";
import type { DatasetAlert } from "./format.ts";

/** How sure the labels' classifier was of each class, as in the paper's Table 6. A class with no probability has no row. */
export function labelProbabilities(alerts: readonly Pick<DatasetAlert, "label" | "probability">[]) {
  return ALERT_CLASSES.flatMap((label) => {
    const sorted = Float64Array.from(
      alerts.flatMap((alert) => (alert.label === label ? (alert.probability ?? []) : [])),
    ).sort();
    const n = sorted.length;
    if (n === 0) return [];
    const at = (index: number) => sorted[index] as number;
    return { label, n, min: at(0), median: (at((n - 1) >> 1) + at(n >> 1)) / 2, max: at(n - 1) };
  });
}
