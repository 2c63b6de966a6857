// What a table is, and which of its columns are read.

import { cellAt, heading, openFile, openTable, type Row, type Table } from "@aab/tables";
import { CATALOGUE_HEADER, type Columns, candidateColumns, columnsOf, isXMatchReply } from "./columns.ts";
import { otherFrameOf } from "./frames.ts";
import { LABEL_HEADINGS } from "./headings.ts";
import { type KnownCatalogue, recognise } from "./known-catalogues.ts";
import type { TableName } from "./table-name.ts";

const SAMPLE_ROWS = 1000;

export interface Layout {
  table: Table;
  /** Its first rows. */
  sample: Row[];
  known: KnownCatalogue | undefined;
  columns: Columns;
  /** The heading of a column of classes that has been joined to a known catalogue. */
  joinedLabel: string | undefined;
}

export const cellsIn = (sample: readonly Row[], at: number) =>
  sample.map(({ cells }) => cellAt(cells, at)).filter(Boolean);

/** Refuses a column in use that has a twin. In a reply from xMatch, the second of two is the catalogue's. */
export function checkHeadings({ path, headings }: Table, used: readonly number[]): void {
  for (const at of used) {
    const name = String(headings[at]);
    const last = headings.lastIndexOf(name);
    if (headings.indexOf(name) !== last && !(isXMatchReply(headings) && at === last))
      throw new Error(`${path} has two columns called ${name}. Remove one.`);
  }
}

/** `moreColumns` names those to sample beside the ones that labels use. */
export async function layoutOf(
  { path, kind, file }: TableName,
  header = CATALOGUE_HEADER,
  moreColumns: (table: Table) => readonly number[] = () => [],
): Promise<Layout> {
  const table = await openTable(file ?? (await openFile(path)), header);
  const headings = table.headings.map((name, at) => (table.frames[at] || otherFrameOf(name) ? "" : name));
  const sample: Row[] = [];
  for await (const rows of table.batches([...candidateColumns(headings), ...moreColumns(table)]))
    if (sample.push(...rows.slice(0, SAMPLE_ROWS - sample.length)) === SAMPLE_ROWS) break;
  if (sample.length === 0) throw new Error(`${path} has a header and no rows.`);

  const found = recognise(headings, (at) => cellsIn(sample, at));
  const joinedLabel = headings.find(
    (name, at) => at !== found?.columns.type && LABEL_HEADINGS.includes(heading(name)),
  );
  // No known catalogue's types are a classifier's or people's, so those words mean the joined column.
  if (found && !(joinedLabel && (kind === "classifier" || kind === "people")))
    return { table, sample, ...found, joinedLabel };
  return { table, sample, known: undefined, columns: columnsOf(headings), joinedLabel: undefined };
}
