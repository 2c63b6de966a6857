// Text between commas, semicolons, tabs, bars or spaces, whose every line ends in \n.
import Papa from "papaparse";
import { heading, isSpreadsheetError, unwrap } from "./spreadsheet.ts";
import { NoHeader, type Row, type WantedHeader } from "./table.ts";

/** The header is within this many characters, and no row is longer. */
export const MOST_CHARACTERS = 2 ** 20;
const MOST_TITLE_ROWS = 20;
const MOST_HEADER_LINES = 20;

export interface TextHeader {
  delimiter: string;
  headings: string[];
  units: string[];
  /** How many rows come before the first row of data, and their length. */
  rows: number;
  characters: number;
}

/** Papa Parse sees a quoted cell only straight after a delimiter, and takes each space of a run for a delimiter. */
function withoutPadding(text: string, delimiter: string): string {
  if (delimiter === " ")
    return text.replace(
      /("[^"]*")|^[ \t]+|[ \t]+$|([ \t\u00a0]{2,}|[\t\u00a0])/gm,
      (_, quoted, gap) => quoted ?? (gap ? " " : ""),
    );
  // Each quoted cell is taken whole, so that the spaces within it stay.
  const quotedCell = new RegExp(`(^|[${delimiter}]) *((?:"[^"]*"?)+)`, "gm");
  return text.includes(' "') ? text.replace(quotedCell, "$1$2") : text;
}

const cellsOf = (line = "", delimiter: string) =>
  (Papa.parse<string[]>(withoutPadding(line, delimiter), { delimiter }).data[0] ?? []).map(unwrap);

/** A quotation mark within a cell, as for arcseconds, opens nothing. */
const isOpen = (text: string, delimiter: string) =>
  Papa.parse(withoutPadding(text, delimiter), { delimiter }).errors.some(
    ({ code }) => code === "MissingQuotes",
  );

/** The lines of the row that begins here. There are several where a spreadsheet has wrapped a heading. */
function linesOfRow(lines: readonly string[], at: number, delimiter: string): string[] {
  const last = lines.slice(at, at + MOST_HEADER_LINES).findIndex(
    (_, more, next) =>
      !isOpen(
        next
          .slice(0, more + 1)
          .join("\n")
          .replace(/^# */, ""),
        delimiter,
      ),
  );
  return lines.slice(at, at + 1 + Math.max(0, last));
}

/** A comment is the header only if it is the last one, as NumPy writes it. */
function bestHeader(lines: readonly string[], delimiters: readonly string[], wanted: WantedHeader) {
  const isComment = (at: number) => lines[at]?.startsWith("#");
  const places = [...lines.keys()]
    .filter((at) => lines[at]?.trim() && !(isComment(at) && isComment(at + 1)))
    .slice(0, MOST_TITLE_ROWS);
  let best: { at: number; end: number; delimiter: string; headings: string[]; score: number } | undefined;
  for (const delimiter of delimiters) {
    // Any title may have the words RA and Dec between spaces.
    if (delimiter === " " && best) break;
    for (const at of places) {
      const own = linesOfRow(lines, at, delimiter);
      const end = at + own.length;
      const headings = cellsOf(own.join("\n").replace(/^# */, ""), delimiter);
      if (delimiter === " " && isComment(at) && cellsOf(lines[end], " ").length !== headings.length) continue;
      const score = wanted.score(headings);
      if (score > 0 && (!best || score > best.score || (score === best.score && isComment(best.at))))
        best = { at, end, delimiter, headings, score };
    }
  }
  return best;
}

function noHeader(path: string, lines: readonly string[], { words }: WantedHeader): NoHeader {
  const first = lines.find((line) => /[^\s,;]/.test(line) && !line.startsWith("#"))?.trim();
  if (first === undefined) return new NoHeader(`${path} is empty. It needs a header row with ${words}.`);
  const cause = /^"[^"]*[,;\t][^"]*"[,;]*$/.test(first)
    ? "Each whole row is in one quoted cell, as when a spreadsheet opens a table with the wrong separator. Use the file as it was before."
    : `It begins ${JSON.stringify(first.slice(0, 80))}.`;
  return new NoHeader(`${path} needs a header row with ${words}. ${cause}`);
}

/** The row, among a text's first lines and under any titles, that serves best as the header. */
export function findHeader(
  path: string,
  lines: readonly string[],
  wanted: WantedHeader,
  delimiters = [",", ";", "\t", "|", " "],
): TextHeader | NoHeader {
  const best = bestHeader(lines, delimiters, wanted);
  if (!best) return noHeader(path, lines, wanted);
  const { at, end, delimiter, headings } = best;
  // Under its header, VizieR writes a row of units and a row of dashes. SIMBAD writes only the dashes.
  const [first = "", second = ""] = lines.slice(end, end + 2);
  // Dashes may also be a line of a note in the first row.
  const isInCell = isOpen(first, delimiter) && cellsOf(second, delimiter).length < headings.length;
  const ruled =
    1 + (isInCell ? [] : [first, second]).findIndex((line) => /^[-\s,;|+]*---[-\s,;|+]*$/.test(line));
  return {
    delimiter,
    headings,
    units: ruled === 2 ? cellsOf(lines[end], delimiter) : [],
    rows: at + 1 + ruled,
    characters: lines.slice(0, end + ruled).join("\n").length + 1,
  };
}

const opensWithDigit = (cell: string) => cell.charCodeAt(0) >= 48 && cell.charCodeAt(0) <= 57;

/** A comment, an empty row, or the header again, as in two files that were joined. */
function isNotData(row: readonly string[], headings: readonly string[]): boolean {
  const [first = ""] = row;
  return (
    // A spreadsheet's #NAME? or ##### is a damaged cell, and no comment.
    (first.startsWith("#") && !(row.length > 1 && isSpreadsheetError(first))) ||
    row.every((cell) => cell.trim() === "") ||
    // The header again. Looking for a number first rules that out quickly for nearly every row.
    (!row.some((cell, at) => opensWithDigit(cell) && (at === 0 || !opensWithDigit(headings[at] ?? ""))) &&
      row.every((cell, at) => heading(cell) === headings[at]))
  );
}

/** Takes a text from its start, in pieces of any size, and gives the rows of data that each completes. */
export function rowParser(path: string, header: TextHeader, columns: readonly number[]) {
  const { delimiter } = header;
  const headings = header.headings.map(heading);
  const lastColumn = Math.max(...columns);
  // Papa Parse is slower here in its fast mode.
  const parser = new Papa.Parser({ delimiter, newline: "\n", comments: false, fastMode: false });
  let [number, toSkip, rest, areAllFull] = [header.rows, header.characters, "", true];
  const openQuote = (row: number) =>
    new Error(`${path} row ${row} has a quotation mark that does not close its cell.`);

  /** The whole rows of some lines. A row whose quoted cell goes on is left in `rest`. */
  function rowsIn(lines: string, isLast: boolean): Row[] {
    const text = withoutPadding(lines, delimiter);
    const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(text, 0, !isLast);
    const broken = errors.find(({ row = 0 }) => row < data.length);
    if (broken) throw openQuote(number + (broken.row ?? 0) + 1);
    rest = text.slice(meta.cursor);
    const rows: Row[] = [];
    for (const cells of data) {
      number++;
      if (isNotData(cells, headings)) continue;
      if (cells.length > headings.length && cells.slice(headings.length).some((cell) => cell.trim() !== ""))
        throw new Error(
          `${path} row ${number} has ${cells.length} cells under ${headings.length} headings. Quote any cell that holds a "${delimiter}"${delimiter === "," ? ", such as a number with a decimal comma" : ""}.`,
        );
      // People often leave out blank cells, so a short last row is cut off only if all the others are full.
      if (isLast && areAllFull && number > header.rows + 1 && cells.length <= lastColumn)
        throw new Error(
          `${path} is cut off: row ${number}, its last, has fewer cells than the others. Copy the file again, or complete that row.`,
        );
      areAllFull &&= cells.length >= headings.length;
      rows.push({ number, cells });
    }
    return rows;
  }

  return {
    take(piece: string): Row[] {
      const text = rest + piece.slice(toSkip);
      toSkip = Math.max(0, toSkip - piece.length);
      const end = text.lastIndexOf("\n") + 1;
      const rows = rowsIn(text.slice(0, end), false);
      rest += text.slice(end);
      if (rest.length <= MOST_CHARACTERS) return rows;
      throw rest.includes("\n")
        ? openQuote(number + 1)
        : new Error(`${path} row ${number + 1} is over the limit of 1 MiB for a row.`);
    },
    end: () => rowsIn(rest, true),
  };
}
