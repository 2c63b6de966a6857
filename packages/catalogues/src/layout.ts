// What a table is, and which of its columns are read.

import { type StreamedRow, type StreamedTable, streamTable } from "@aab/tables";
import { heading } from "@aab/tables/cells";
import { CATALOGUE_HEADER, type Columns, candidateColumns, cellAt, columnsOf } from "./columns.ts";
import { otherFrameOf } from "./frames.ts";
import { type KnownCatalogue, recognise } from "./known-catalogues.ts";
import { LABEL_HEADINGS } from "./labels.ts";
import type { TableName } from "./table-name.ts";

const SAMPLE_ROWS = 1000;

export interface Layout {
  table: StreamedTable;
  /** Its first rows. */
  sample: StreamedRow[];
  known: KnownCatalogue | undefined;
  columns: Columns;
  /** The heading of a column of classes that has been joined to a known catalogue. */
  joinedLabel: string | undefined;
}

export const cellsIn = (sample: readonly StreamedRow[], at: number) =>
  sample.map(({ cells }) => cellAt(cells, at)).filter(Boolean);

/** `moreColumns` names those to sample beside the ones that labels use. */
export async function layoutOf(
  { path, kind }: TableName,
  header = CATALOGUE_HEADER,
  moreColumns: (table: StreamedTable) => readonly number[] = () => [],
): Promise<Layout> {
  const table = await streamTable(path, header);
  const headings = table.headings.map((name, at) => (table.frames[at] || otherFrameOf(name) ? "" : name));
  const sample: StreamedRow[] = [];
  for await (const rows of table.batches([...candidateColumns(headings), ...moreColumns(table)]))
    if (sample.push(...rows.slice(0, SAMPLE_ROWS - sample.length)) === SAMPLE_ROWS) break;

  const found = recognise(headings, (at) => cellsIn(sample, at));
  const joinedLabel = headings.find((name) => LABEL_HEADINGS.includes(heading(name)));
  // No known catalogue's types are a classifier's or people's, so those words mean the joined column.
  if (found && !(joinedLabel && (kind === "classifier" || kind === "people")))
    return { table, sample, ...found, joinedLabel };
  return { table, sample, known: undefined, columns: columnsOf(headings), joinedLabel: undefined };
}
