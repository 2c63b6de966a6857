export * from "./cells.ts";
export { openFile, type TableFile, wholeTextOf } from "./file.ts";
export { headerWith } from "./named-columns.ts";
export {
  type AngleUnit,
  DEGREES_IN,
  type Position,
  type PositionCells,
  PositionReader,
  UnusablePosition,
  unitOf,
} from "./positions.ts";
export { findTable, openTable, readRows, readTable } from "./read-table.ts";
export { RoundingWatch } from "./rounding.ts";
export { NoHeader, type Row, type Table, type WantedHeader } from "./table.ts";
