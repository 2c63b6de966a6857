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
} from "../csv.ts";
import { type Packing, textOf } from "./bytes.ts";
import { isEcsv, readEcsvHeader } from "./ecsv.ts";
import type { StreamedRow, StreamedTable, WantedHeader } from "./table.ts";

/** The header is within this many characters, and no row is longer. */
const MOST_CHARACTERS = 2 ** 20;

interface Layout {
  delimiter: string;
  headings: string[];
  /** How many lines come before the first row of data, and their length. */
  lines: number;
  characters: number;
}

/** Papa Parse takes a quote for one only straight after a delimiter, and takes each space of a run for a delimiter. */
function withoutPadding(text: string, delimiter: string): string {
  if (delimiter === " ")
    return text.replace(
      /("[^"]*")|^[ \t]+|[ \t]+$|([ \t\u00a0]{2,}|[\t\u00a0])/gm,
      (_, quoted, gap) => quoted ?? (gap ? " " : ""),
    );
  return text.includes(' "') ? text.replace(new RegExp(`(^|[${delimiter}]) +"`, "gm"), '$1"') : text;
}

const cellsOf = (line: string, delimiter: string) =>
  (Papa.parse<string[]>(withoutPadding(line, delimiter), { delimiter }).data[0] ?? []).map(unwrap);

/** A comment is the header only if it is the last one, as NumPy writes it. */
function findHeader(lines: readonly string[], delimiters: readonly string[], wanted: WantedHeader) {
  const places = [...lines.keys()]
    .filter((at) => lines[at]?.trim() && !(lines[at].startsWith("#") && lines[at + 1]?.startsWith("#")))
    .slice(0, MOST_TITLE_ROWS);
  let best: { at: number; delimiter: string; headings: string[]; score: number } | undefined;
  for (const delimiter of delimiters) {
    // Any title may have the words RA and Dec between spaces.
    if (delimiter === " " && best) break;
    for (const at of places) {
      const headings = cellsOf(String(lines[at]).replace(/^#\s*/, ""), delimiter);
      const score = wanted.score(headings);
      if (
        score > 0 &&
        (!best || score > best.score || (score === best.score && lines[best.at]?.startsWith("#")))
      )
        best = { at, delimiter, headings, score };
    }
  }
  return best;
}

/** Under any keywords, it has up to four rows of headings between bars, and then rows with no bars. */
function isIpac(lines: readonly string[]): boolean {
  const rows = lines.filter((line) => line.trim() && !line.startsWith("\\")).slice(0, 5);
  const first = rows.findIndex((line) => !/^\|.*\|\s*$/.test(line));
  return first > 0 && /^ [^|]*$/.test(String(rows[first]));
}

/** CSV, ECSV, or text between tabs, bars or spaces. */
export async function streamDelimited(
  path: string,
  packing: Packing,
  wanted: WantedHeader,
): Promise<StreamedTable> {
  let head = "";
  for await (const text of textOf(path, packing)) {
    head += text;
    if (head.length > MOST_CHARACTERS) break;
  }
  const lines = head.split("\n");
  if (isIpac(lines))
    throw new Error(`${path} is an IPAC table, which is not read. Download or save it as CSV or ECSV.`);
  const firstRow = lines.findIndex((line) => /^[^#]/.test(line));
  const ecsv = isEcsv(head) ? await readEcsvHeader(path, lines.slice(0, firstRow)) : null;
  const header = findHeader(lines, ecsv ? [ecsv.delimiter] : [...DELIMITERS, " "], wanted);
  if (!header) throw noHeader(path, head, wanted.words);

  const { at, delimiter, headings } = header;
  // Under its header, VizieR writes a row of units and a row of dashes. SIMBAD writes only the dashes.
  const ruled = 1 + lines.slice(at + 1, at + 3).findIndex((line) => /^[-\s,;|+]*---[-\s,;|+]*$/.test(line));
  const above = lines.slice(0, at + 1 + ruled);
  const layout = { delimiter, headings, lines: above.length, characters: above.join("\n").length + 1 };
  return {
    headings,
    units: ecsv?.units ?? (ruled === 2 ? cellsOf(String(lines[at + 1]), delimiter) : []),
    frames: ecsv?.frames ?? [],
    isPlainCsv: packing === "plain" && delimiter !== " " && !ecsv && ruled === 0,
    batches: (columns) => batchesOf(path, packing, layout, Math.max(...columns)),
  };
}

async function* batchesOf(
  path: string,
  packing: Packing,
  layout: Layout,
  lastColumn: number,
): AsyncGenerator<StreamedRow[]> {
  const { delimiter } = layout;
  const headings = layout.headings.map(heading);
  const parser = new Papa.Parser({ delimiter, newline: "\n", comments: false });
  let [number, toSkip, rest, areAllFull] = [layout.lines, layout.characters, "", true];
  const where = () => `${path} row ${number}`;

  /** The whole rows of some lines. A row whose quoted cell goes on is left in `rest`. */
  const rowsIn = (lines: string, isLast: boolean): StreamedRow[] => {
    const text = withoutPadding(lines, delimiter);
    const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(text, 0, !isLast);
    const broken = errors.find(({ row = 0 }) => row < data.length);
    if (broken) throw openQuote(path, number + (broken.row ?? 0) + 1);
    rest = text.slice(meta.cursor);
    const rows: StreamedRow[] = [];
    for (const cells of data) {
      number++;
      if (isNotData(cells, headings)) continue;
      checkWidth(cells, headings.length, delimiter, where);
      // Typed tables often leave out blank cells, so only one of otherwise full rows can be told to be cut off.
      if (isLast && areAllFull && number > layout.lines + 1 && cells.length <= lastColumn)
        throw cutOff(path, number);
      areAllFull &&= cells.length >= headings.length;
      rows.push({ number, cells });
    }
    return rows;
  };

  for await (const piece of textOf(path, packing)) {
    const text = rest + piece.slice(toSkip);
    toSkip = Math.max(0, toSkip - piece.length);
    const end = text.lastIndexOf("\n") + 1;
    rest = "";
    if (end > 0) yield rowsIn(text.slice(0, end), false);
    rest += text.slice(end);
    if (rest.length > MOST_CHARACTERS)
      throw rest.includes("\n")
        ? openQuote(path, number + 1)
        : new Error(`${path} row ${number + 1} is over the limit of 1 MiB for a row.`);
  }
  if (rest !== "") yield rowsIn(rest, true);
}
