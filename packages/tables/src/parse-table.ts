import Papa from "papaparse";
import {
  checkWidth,
  cutOff,
  DELIMITERS,
  heading,
  isNotData,
  MOST_TITLE_ROWS,
  noHeader,
  openQuote,
  unwrap,
} from "./csv.ts";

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

/** Reads a CSV by its headings. The header is the first row that has the required ones, under any title rows. */
export function parseTable<Name extends string>(
  path: string,
  content: string,
  columns: Columns<Name>,
  required: readonly NoInfer<Name>[],
): Table<Name> {
  const text = content.replace(/\r\n?/g, "\n");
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
  if (broken) throw openQuote(path, (broken.row ?? 0) + 1);

  if (
    endsMidRow(
      data.slice(headerIndex),
      indexes.map(([, at]) => at),
    )
  ) {
    throw cutOff(path, data.length);
  }

  const rows = data.flatMap((row, index) => {
    if (index <= headerIndex || isNotData(row, headings)) return [];
    const where = `${path} row ${index + 1}`;
    checkWidth(row, headings.length, delimiter, () => where);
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
  throw noHeader(path, text, `these columns: ${closest.map((names) => names.join(" or ")).join("; ")}`);
}
