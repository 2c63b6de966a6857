import { readText } from "@aab/core/files";
import Papa from "papaparse";

/** For each column, the headings it may have, best first. */
export type Columns<Name extends string> = Readonly<Record<Name, readonly string[]>>;

export interface TableRow<Name extends string> {
  /** Such as "labels.csv row 7", counted as a spreadsheet counts. */
  where: string;
  /** Trimmed; empty when blank or when the table has no such column. */
  cells: Record<Name, string>;
}

export interface Table<Name extends string> {
  rows: TableRow<Name>[];
  has(name: Name): boolean;
}

const DELIMITERS = [",", ";", "\t", "|"];
const MOST_TITLE_ROWS = 20;

const heading = (cell: string) =>
  cell
    .replace(/^\s*#/, "")
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, "_");

/** Reads a CSV by its headings. The header is the first row that has the required ones, under any title rows. */
export function readTable<Name extends string>(
  path: string,
  columns: Columns<Name>,
  required: readonly NoInfer<Name>[],
): Table<Name> {
  const text = readText(path).replace(/\r\n?/g, "\n");
  const { delimiter, headerIndex, headings } = findHeader(
    path,
    text,
    required.map((name) => columns[name]),
  );
  const indexes = (Object.keys(columns) as Name[]).map((name) => {
    const found = columns[name].find((candidate) => headings.includes(candidate));
    if (found !== undefined && headings.indexOf(found) !== headings.lastIndexOf(found)) {
      throw new Error(`${path} has two columns called ${found}. Remove one.`);
    }
    return [name, found === undefined ? -1 : headings.indexOf(found)] as const;
  });

  const { data, errors } = Papa.parse<string[]>(text, { delimiter });
  const broken = errors.find(({ row = 0 }) => row > headerIndex);
  if (broken)
    throw new Error(
      `${path} row ${(broken.row ?? 0) + 1} has a quotation mark that does not close its cell.`,
    );

  if (
    endsMidRow(
      data.slice(headerIndex),
      indexes.map(([, at]) => at),
    )
  ) {
    throw new Error(
      `${path} is cut off: row ${data.length}, its last, has fewer cells than the others. Copy the file again, or complete that row.`,
    );
  }

  const rows = data.flatMap((row, index) => {
    const isNote = row[0]?.startsWith("#") || row.every((cell) => cell.trim() === "");
    if (index <= headerIndex || isNote || row.every((cell, at) => heading(cell) === headings[at])) return [];
    const where = `${path} row ${index + 1}`;
    if (row.slice(headings.length).some((cell) => cell.trim() !== "")) {
      throw new Error(
        `${where} has ${row.length} cells under ${headings.length} headings. Quote any cell that holds a "${delimiter}".`,
      );
    }
    const cells = Object.fromEntries(indexes.map(([name, at]) => [name, unwrap(row[at] ?? "")]));
    return { where, cells: cells as Record<Name, string> };
  });
  return { rows, has: (name) => indexes.some(([column, at]) => column === name && at >= 0) };
}

/**
 * Whether the text stops, with no line end, in a row that lacks a column in use. Its last cell may then be
 * half a number. Typed tables often leave out blank cells, so only one of otherwise full rows can tell.
 */
function endsMidRow([header = [], ...rows]: readonly string[][], used: readonly number[]): boolean {
  const last = rows.pop() ?? [];
  const isData = (row: readonly string[]) => row.length > 1 && !row[0]?.startsWith("#");
  const others = rows.filter(isData);
  return (
    isData(last) &&
    last.length <= Math.max(...used) &&
    others.length > 0 &&
    others.every((row) => row.length >= header.length)
  );
}

/** People write ="123" or '123 to stop a spreadsheet from rounding an ID. */
function unwrap(cell: string): string {
  return cell.trim().replace(/^=?"([^"]*)"$|^'(\d+)$/, "$1$2");
}

function findHeader(path: string, text: string, required: readonly (readonly string[])[]) {
  let closest = required;
  for (const delimiter of DELIMITERS) {
    const { data } = Papa.parse<string[]>(text.slice(0, 2 ** 16), { delimiter, preview: MOST_TITLE_ROWS });
    for (const [headerIndex, row] of data.entries()) {
      const headings = row.map((cell) => heading(unwrap(cell)));
      const missing = required.filter((names) => !names.some((name) => headings.includes(name)));
      if (missing.length === 0) return { delimiter, headerIndex, headings };
      if (missing.length < closest.length) closest = missing;
    }
  }
  throw new Error(
    `${path} needs a header row with these columns: ${closest.map((names) => names.join(" or ")).join("; ")}.`,
  );
}
