// What Parquet, FITS and VOTable share: a file describes its columns, and may hold several tables.
import { someOf } from "@aab/core";
import type { TableFile } from "../file.ts";
import { NoHeader, type Table, type WantedHeader } from "../table.ts";

export interface Column {
  name: string;
  unit: string;
  /** Empty unless it holds positions in a frame other than J2000's. */
  frame: string;
}

/** Told of each table in a file, in turn. It gives the places of the columns to read, or null to pass the table over. */
export type Choose = (columns: readonly Column[]) => readonly number[] | null;

/** Yields batches of the chosen rows' cells. It yields soon after each choice, if only an empty batch. */
export type Format = (file: TableFile, choose: Choose) => AsyncGenerator<string[][]>;

/** A frame's name for a message, or "" if it is J2000's. */
export function otherFrame(system: string, equinox = 2000): string {
  const name = system.toLowerCase().replace(/^eq_/, "");
  if (name.startsWith("fk4")) return `B${equinox < 1984 ? Math.round(equinox) : 1950} (FK4)`;
  if (name === "fk5") return Math.abs(equinox - 2000) < 0.003 ? "" : `J${Number(equinox.toFixed(1))}`;
  return name === "icrs" ? "" : name;
}

/** Whether a whole table's frame is this column's. One such as RAJ2000 names its own. */
export const takesTablesFrame = (name: string) =>
  /^_?(ra|de|decl?)([\W_]|deg|[hdms]?$)/i.test(name) && !/2000|icrs/i.test(name);

/** A value as the text that a CSV would have. A null is empty. */
export function cellOf(value: unknown): string {
  // A declination of -0 degrees has minutes in another column.
  if (Object.is(value, -0)) return "-0";
  if (Number.isNaN(value)) return "";
  // An ID that was kept as a float has lost digits, and must not pass for a whole one.
  if (typeof value === "number") return Math.abs(value) > 2 ** 53 ? value.toExponential() : String(value);
  if (value instanceof Date) return value.toJSON() ?? "";
  return value instanceof Uint8Array ? Buffer.from(value).toString() : String(value ?? "");
}

const namesOf = (columns: readonly Column[]) => columns.map(({ name }) => name);

/** The first table that has the wanted columns. A later one that would do as well is never left out in silence. */
export async function describedTable(
  file: TableFile,
  read: Format,
  wanted: WantedHeader,
): Promise<Table | NoHeader> {
  const { path } = file;
  const seen: (readonly Column[])[] = [];
  const scoreOf = (columns: readonly Column[]) => wanted.score(namesOf(columns));
  const note: Choose = (columns) => {
    seen.push(columns);
    return null;
  };
  for await (const _ of read(file, note)) if (seen.some(scoreOf)) break;
  const place = seen.findIndex(scoreOf);
  const columns = seen[place];
  if (!columns) {
    const has = seen[0] ? `Its columns are ${someOf(namesOf(seen[0]), 12)}` : "It holds no table with rows";
    return new NoHeader(`${path} needs ${wanted.words}. ${has}.`);
  }
  return {
    path,
    headings: namesOf(columns),
    units: columns.map(({ unit }) => unit),
    frames: columns.map(({ frame }) => frame),
    async *batches(used) {
      let [tables, number] = [0, 0];
      const choose: Choose = (other) => {
        if (tables++ === place) return [...new Set(used)];
        if (scoreOf(other) < scoreOf(columns)) return null;
        throw new Error(
          `${path} holds more than one table that could be meant: numbers ${place + 1} and ${tables}. Save each as a file of its own.`,
        );
      };
      for await (const rows of read(file, choose)) yield rows.map((cells) => ({ number: ++number, cells }));
    },
  };
}
