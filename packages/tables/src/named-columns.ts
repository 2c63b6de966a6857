// A table whose rows are kept whole, with its cells by name.
import { findHeader, MOST_CHARACTERS, rowParser } from "./delimited.ts";
import { cellAt, heading } from "./spreadsheet.ts";
import { type Header, NoHeader, type Row, type WantedHeader } from "./table.ts";

/** For each column, the headings it may have, best first. */
export type Columns<Name extends string> = Readonly<Record<Name, readonly string[]>>;

export interface NamedRow<Name extends string> {
  /** Such as "labels.csv row 7". */
  where: string;
  /** Trimmed; empty when blank or when the table has no such column. */
  cells: Record<Name, string>;
  /** For free text, whose outer spaces and quotation marks are its own. */
  written(name: Name): string;
}

export interface NamedTable<Name extends string> {
  rows: NamedRow<Name>[];
  has(name: Name): boolean;
  /** Where the file states one. */
  unit(name: Name): string | undefined;
}

/** A header that has the required columns, and as many of the others as may be. */
export function headerWith<Name extends string>(
  columns: Columns<Name>,
  required: readonly NoInfer<Name>[],
): WantedHeader {
  let closest = required;
  return {
    score(cells) {
      const headings = cells.map(heading);
      const has = (names: readonly string[]) => names.some((name) => headings.includes(name));
      const missing = required.filter((name) => !has(columns[name]));
      if (missing.length < closest.length) closest = missing;
      return missing.length > 0 ? 0 : Object.values<readonly string[]>(columns).filter(has).length;
    },
    get words() {
      return `these columns: ${closest.map((name) => columns[name].join(" or ")).join("; ")}`;
    },
  };
}

/** Finds the columns in a header. Positions in another frame than J2000's are as good as absent. */
export function placeColumns<Name extends string>(path: string, header: Header, columns: Columns<Name>) {
  const headings = header.headings.map((cell, at) => (header.frames[at] ? "" : heading(cell)));
  const places = (Object.keys(columns) as Name[]).map((name) => {
    const found = columns[name].find((candidate) => headings.includes(candidate));
    if (found !== undefined && headings.indexOf(found) !== headings.lastIndexOf(found))
      throw new Error(`${path} has two columns called ${found}. Remove one.`);
    return [name, found === undefined ? -1 : headings.indexOf(found)] as const;
  });
  const byName = new Map(places);
  const placeOf = (name: Name) => byName.get(name) ?? -1;
  return {
    used: places.flatMap(([, at]) => (at < 0 ? [] : at)),
    nameRow: ({ number, cells }: Row): NamedRow<Name> => ({
      where: `${path} row ${number}`,
      cells: Object.fromEntries(places.map(([name, at]) => [name, cellAt(cells, at)])) as Record<
        Name,
        string
      >,
      written: (name) => cells[placeOf(name)] ?? "",
    }),
    has: (name: Name) => placeOf(name) >= 0,
    unit: (name: Name) => header.units[placeOf(name)],
  };
}

/** As `readTable`, from a text that is already in hand. */
export function parseTable<Name extends string>(
  path: string,
  content: string,
  columns: Columns<Name>,
  required: readonly NoInfer<Name>[],
): NamedTable<Name> {
  const text = content.replace(/\r\n?/g, "\n");
  const header = findHeader(path, text.slice(0, MOST_CHARACTERS).split("\n"), headerWith(columns, required));
  if (header instanceof NoHeader) throw header;
  const { used, nameRow, ...rest } = placeColumns(path, { ...header, frames: [] }, columns);
  const parser = rowParser(path, header, used);
  return { ...rest, rows: [...parser.take(text), ...parser.end()].map(nameRow) };
}
