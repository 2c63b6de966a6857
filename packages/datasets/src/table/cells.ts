// Reading a table from its text. None of this needs Node, so a page can use it.
export { isBlank, labelIn } from "./class-names.ts";
export { isSpreadsheetError, lostId } from "./csv.ts";
export { digitsOf, isScientific, looksRounded, roundedId } from "./ids.ts";
export { numberReader } from "./numbers.ts";
export { parseTable, type TableRow } from "./parse-table.ts";
