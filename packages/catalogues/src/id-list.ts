import {
  headerWith,
  isScientific,
  type NamedTable,
  NoHeader,
  openFile,
  openTable,
  parseTable,
  readRows,
  roundedId,
  wholeTextOf,
} from "@aab/tables";

function checked(path: string, ids: string[]): string[] {
  if (ids.length === 0) throw new Error(`${path} lists no object.`);
  const rounded = ids.find(isScientific);
  if (rounded) throw roundedId(path, rounded);
  return ids;
}

const idsOf = ({ rows }: NamedTable<"id">) => rows.map(({ cells }) => cells.id);

/** IDs from the text of a table with one of these headings, or of a plain list with # comments. */
export function parseIdList(path: string, text: string, headings: readonly string[]): string[] {
  try {
    return checked(path, idsOf(parseTable(path, text, { id: headings }, ["id"])));
  } catch (error) {
    if (!(error instanceof NoHeader)) throw error;
    return checked(path, text.replace(/#.*/g, "").match(/[^\s,;|"']+/g) ?? []);
  }
}

/** The same, from a file of any format. */
export async function readIdList(path: string, headings: readonly string[]): Promise<string[]> {
  const file = await openFile(path, { isReadWhole: true });
  if (file.format === "text") return parseIdList(path, await wholeTextOf(file), headings);
  const table = await openTable(file, headerWith({ id: headings }, ["id"]));
  return checked(path, idsOf(await readRows(table, { id: headings })));
}
