import { type Columns, parseTable, type Table } from "./parse-table.ts";
import { readTableText } from "./text.ts";

export type { Columns, Table, TableRow } from "./parse-table.ts";

export function readTable<Name extends string>(
  path: string,
  columns: Columns<Name>,
  required: readonly NoInfer<Name>[],
): Table<Name> {
  return parseTable(path, readTableText(path), columns, required);
}
