import { findHeader, MOST_CHARACTERS, rowParser } from "../delimited.ts";
import { type TableFile, textOf } from "../file.ts";
import { NoHeader, type Table, type WantedHeader } from "../table.ts";

/** The rows of a small batch are gone before the garbage collector would have to move them. */
const BATCH_CHARACTERS = 2 ** 14;

/** Under any keywords, it has up to four rows of headings between bars, and then rows with no bars. */
function isIpac(lines: readonly string[]): boolean {
  const rows = lines.filter((line) => line.trim() && !line.startsWith("\\")).slice(0, 5);
  const first = rows.findIndex((line) => !/^\|.*\|\s*$/.test(line));
  return first > 0 && /^ [^|]*$/.test(String(rows[first]));
}

async function ecsvHeader(path: string, lines: readonly string[]) {
  const firstRow = lines.findIndex((line) => /^[^#]/.test(line));
  const yaml = lines
    .slice(0, firstRow)
    .filter((line) => line.startsWith("#") && !/^#(#|\s*%ECSV)/.test(line))
    .map((line) => line.replace(/^# ?/, ""));
  return (await import("./astropy.ts")).readAstropyHeader(path, yaml.join("\n"));
}

/** CSV, ECSV, or text between tabs, bars or spaces. */
export async function textTable(file: TableFile, wanted: WantedHeader): Promise<Table | NoHeader> {
  const { path } = file;
  let head = "";
  for await (const text of textOf(file)) {
    head += text;
    if (head.length > MOST_CHARACTERS) break;
  }
  const lines = head.split("\n");
  if (isIpac(lines))
    throw new Error(`${path} is an IPAC table, which is not read. Download it as CSV, FITS or a VOTable.`);
  const ecsv = /^\s*#\s*%ECSV/.test(head) ? await ecsvHeader(path, lines) : undefined;
  const header = findHeader(path, lines, wanted, ecsv && [ecsv.delimiter]);
  if (header instanceof NoHeader) return header;
  // Most tables are short enough to have been read already.
  const whole = head.length > MOST_CHARACTERS ? null : [head];
  return {
    path,
    headings: header.headings,
    units: ecsv?.columns.map(({ unit }) => unit) ?? header.units,
    frames: ecsv?.columns.map(({ frame }) => frame) ?? [],
    async *batches(columns) {
      const parser = rowParser(path, header, columns);
      for await (const piece of whole ?? textOf(file))
        for (let at = 0; at < piece.length; at += BATCH_CHARACTERS)
          yield parser.take(piece.slice(at, at + BATCH_CHARACTERS));
      yield parser.end();
    },
  };
}
