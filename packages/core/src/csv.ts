// Apart from the index, so that only what writes CSV loads the library.
import Papa from "papaparse";

/** What a spreadsheet would run as a formula. A plain negative number is not one. */
const FORMULA = /^(?!-\d+(\.\d+)?(e[+-]?\d+)?$)(\s*[=+\-@]|[\t\r])/i;

/** Text that looks like a formula gets a leading apostrophe, and so stays text. */
export function toCsvText(
  rows: readonly (readonly (string | number | boolean | null | undefined)[])[],
): string {
  return `${Papa.unparse(rows as unknown[][], { escapeFormulae: FORMULA, newline: "\n" })}\n`;
}
