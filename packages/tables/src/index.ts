export { classNamed, isBlank } from "./class-names.ts";
export { asMjd, type DateReader, dateReader, mjdAt } from "./dates.ts";
export {
  type AngleUnit,
  DEGREES_IN,
  type Position,
  type PositionCells,
  PositionReader,
} from "./positions.ts";
export { readTable, type Table, type TableRow } from "./read-table.ts";
export { RoundingWatch } from "./rounding.ts";
export { streamTable } from "./stream/index.ts";
export type { StreamedRow, StreamedTable, WantedHeader } from "./stream/table.ts";
export { readTableText, statOf } from "./text.ts";
