// Reading a table from its text. None of this needs Node, so a page can use it.
export { classNamed, isBlank, labelIn } from "./class-names.ts";
export { heading, isSpreadsheetError, lostId, unwrap } from "./csv.ts";
export {
  digitsOf,
  IdIndex,
  isScientific,
  type Labelable,
  looksRounded,
  type Rounded,
  roundedId,
} from "./ids.ts";
export { type NumberReader, numberReader } from "./numbers.ts";
export { parseTable, type TableRow } from "./parse-table.ts";
