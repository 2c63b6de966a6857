import { squaredDeviations, sum } from "./summary.ts";

/**
 * Cronbach's α of a table with a row for each thing graded and a column for each rater.
 * Rows with a missing grade are left out. Null with under two rows or raters, or when all row totals are equal.
 */
export function cronbachAlpha(grades: readonly (readonly (number | null | undefined)[])[]): number | null {
  const raters = grades.reduce((most, row) => Math.max(most, row.length), 0);
  const rows = grades
    .map((row) => row.filter((grade) => grade != null))
    .filter((row) => row.length === raters);
  const ofTotals = squaredDeviations(rows.map(sum).sort((a, b) => a - b));
  if (raters < 2 || ofTotals === 0) return null;
  const columns = Array.from({ length: raters }, (_, rater) =>
    rows.map((row) => row[rater] ?? 0).sort((a, b) => a - b),
  );
  return (raters / (raters - 1)) * (1 - sum(columns.map(squaredDeviations)) / ofTotals);
}
