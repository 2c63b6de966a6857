// Reading a table from its text. None of this needs Node, so a page can use it.
export { classNamed, isBlank, labelIn } from "./class-names.ts";
export { asMjd, type DateReader, dateReader, mjdAt } from "./dates.ts";
export {
  digitsOf,
  IdIndex,
  isScientific,
  type Labelable,
  looksRounded,
  type Rounded,
  roundedId,
} from "./ids.ts";
export { type NamedRow, type NamedTable, parseTable } from "./named-columns.ts";
export { type NumberReader, numberReader } from "./numbers.ts";
export { cellAt, heading, isSpreadsheetError, lostId } from "./spreadsheet.ts";
export { isTrue, timeIn } from "./typed-cells.ts";
