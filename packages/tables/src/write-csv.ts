// Apart from the index, so that writing CSV loads none of the readers.

import { plainText } from "@aab/core";
import Papa from "papaparse";

/** What a spreadsheet would run as a formula. A plain negative number is not one. */
const FORMULA = /^(?!-\d+(\.\d+)?(e[+-]?\d+)?$)(\s*[=+\-@]|[\t\n])/i;

/** Text that looks like a formula gets a leading apostrophe, and a control becomes a space, so text stays text. */
export function toCsvText(
  rows: readonly (readonly (string | number | boolean | null | undefined)[])[],
): string {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === "string" ? plainText(cell) : cell)));
  return `${Papa.unparse(cells, { escapeFormulae: FORMULA, newline: "\n" })}\n`;
}
