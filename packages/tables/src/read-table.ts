import { checkFitsInMemory, notATable, openFile, type TableFile } from "./file.ts";
import { describedTable } from "./formats/described.ts";
import { textTable } from "./formats/text.ts";
import { type Columns, headerWith, type NamedRow, type NamedTable, placeColumns } from "./named-columns.ts";
import { NoHeader, type Table, type WantedHeader } from "./table.ts";

/** Each is loaded when a file needs it. */
const FORMATS = {
  parquet: () => import("./formats/parquet.ts"),
  fits: () => import("./formats/fits.ts"),
  votable: () => import("./formats/votable.ts"),
};

/** The table in a file that has the wanted columns, read only as far as its header, or else why there is none. */
export async function findTable(file: TableFile, wanted: WantedHeader): Promise<Table | NoHeader> {
  const { path, format } = file;
  if (format === "json") throw notATable(path, "JSON");
  if (format === "text") return textTable(file, wanted);
  return describedTable(file, (await FORMATS[format]()).read, wanted);
}

export async function openTable(file: TableFile, wanted: WantedHeader): Promise<Table> {
  const table = await findTable(file, wanted);
  if (table instanceof NoHeader) throw table;
  return table;
}

/** All of an open table's rows. */
export async function readRows<Name extends string>(
  table: Table,
  columns: Columns<Name>,
): Promise<NamedTable<Name>> {
  const { used, nameRow, ...rest } = placeColumns(table.path, table, columns);
  const rows: NamedRow<Name>[] = [];
  let size = 0;
  for await (const batch of table.batches(used)) {
    for (const row of batch) {
      size = row.cells.reduce((sum, cell) => sum + cell.length + 1, size);
      rows.push(nameRow(row));
    }
    checkFitsInMemory(table.path, size);
  }
  return { ...rest, rows };
}

/** A whole table of any format, by its headings. */
export async function readTable<Name extends string>(
  path: string,
  columns: Columns<Name>,
  required: readonly NoInfer<Name>[],
): Promise<NamedTable<Name>> {
  const file = await openFile(path, { isReadWhole: true });
  return readRows(await openTable(file, headerWith(columns, required)), columns);
}
