import { basename } from "node:path";
import type { AlertClass, LabelKind } from "@aab/core";
import { isBlank } from "../table/class-names.ts";
import { isSpreadsheetError, lostId } from "../table/csv.ts";
import { type DateReader, dateReader, mjdAt } from "../table/dates.ts";
import { looksRounded, type Rounded } from "../table/ids.ts";
import type { Position } from "../table/positions.ts";
import { type StreamedRow, type StreamedTable, streamTable } from "../table/stream/index.ts";
import { CATALOGUE_HEADER, type Columns, cellAt, columnsOf, hasPositions, keyOf } from "./columns.ts";
import { type KnownCatalogue, recognise } from "./known-catalogues.ts";
import { readTableName, type TableName } from "./table-name.ts";
import { firstRows, rowFault, TablePositions } from "./table-positions.ts";
import { anyTypes, type Meaning } from "./types/index.ts";

export interface CatalogueOptions {
  /** In arcseconds. By default 2, and 3 for TNS. */
  radius?: number | undefined;
  /** What the labels rest on, for tables that are not known ones. */
  labelKind?: LabelKind | undefined;
}

const DEFAULT_RADIUS = 2;
const BTS_ZERO_JD = 2_458_000;
const SURVEY_ID = /^(ztf\d\d[a-z]+|\d{16,})$/i;

/** A table of types, which knows how to read each of its rows. */
export class Catalogue {
  readonly path: string;
  readonly known: KnownCatalogue | undefined;
  readonly kind: LabelKind | undefined;
  readonly radius: number;
  readonly rounded: Rounded;
  /** Null if it has only IDs. */
  readonly positions: TablePositions | null;
  readonly #table: StreamedTable;
  readonly #columns: Columns;
  readonly #class: AlertClass | undefined;
  readonly #readDate: DateReader;

  /** `name` is a path, or one with words before it, such as AGN=quasars.csv. */
  static async open(name: string, options: CatalogueOptions = {}): Promise<Catalogue> {
    const said = readTableName(name);
    const table = await streamTable(said.path, CATALOGUE_HEADER);
    const sample = await firstRows(said.path, table, usedOf(columnsOf(table.headings)));
    return new Catalogue(said, table, sample, options);
  }

  private constructor(
    said: TableName,
    table: StreamedTable,
    sample: StreamedRow[],
    options: CatalogueOptions,
  ) {
    const { path } = said;
    const { headings } = table;
    const [columns, keys] = [columnsOf(headings), headings.map(keyOf)];
    const sampled = (at: number) => sample.map(({ cells }) => cellAt(cells, at)).filter(Boolean);
    const twice = usedOf(columns).find((at) => headings.lastIndexOf(String(headings[at])) !== at);
    if (twice !== undefined)
      throw new Error(`${path} has two columns called ${headings[twice]}. Remove one.`);

    this.path = path;
    this.#table = table;
    this.known = recognise(keys, sampled(columns.type));
    // VSX's OID is its own count of its stars.
    this.#columns = this.known?.name === "VSX" ? { ...columns, oid: -1 } : columns;
    this.kind = said.kind ?? this.known?.kind ?? options.labelKind;
    this.radius = options.radius ?? this.known?.radius ?? DEFAULT_RADIUS;
    this.#class = said.class ?? this.known?.class;
    if (columns.type < 0 && !this.#class)
      throw new Error(
        `${path} has no column of types, such as type, class or label. If all its rows are of one class, say which, as in AGN=${path}.`,
      );
    this.rounded = {
      oid: looksRounded(sampled(this.#oidColumn())),
      candid: looksRounded(sampled(columns.candid)),
    };
    this.#readDate = dateReader(
      sampled(columns.date),
      path,
      keys[columns.date] === "peakt" ? BTS_ZERO_JD : undefined,
    );
    this.positions = hasPositions(columns) ? new TablePositions(said, table, sample, this.radius) : null;
  }

  /** Such as "GCVS (gcvs.parquet)". */
  get title(): string {
    return this.known ? `${this.known.name} (${basename(this.path)})` : basename(this.path);
  }

  /** All that it goes by. */
  get names(): string[] {
    return [basename(this.path), this.known?.name, this.positions?.fingerprint].filter(
      (name) => name !== undefined,
    );
  }

  batches(): AsyncGenerator<StreamedRow[]> {
    return this.#table.batches(usedOf(this.#columns));
  }

  where({ number }: StreamedRow): string {
    return `${this.path} row ${number}`;
  }

  /** The IDs in the columns that are meant for them. `oid` may be empty. */
  ids(row: StreamedRow): { oid: string; candid: string | null } {
    const [oid, candid] = [this.#cell(row, this.#oidColumn()), this.#cell(row, this.#columns.candid)];
    return { oid, candid: candid || null };
  }

  /** Survey IDs among the row's other names. */
  aliases({ cells }: StreamedRow): string[] {
    const { aliases, name } = this.#columns;
    if (!mayHoldId(cells, aliases) && !mayHoldId(cells, name)) return [];
    return `${cellAt(cells, aliases)},${cellAt(cells, name)}`
      .replace(/(?<=ztf) (?=\d\d[a-z])|LSST-[A-Z]+-DO-/gi, "")
      .split(/[\s,;|]+/)
      .filter((name) => SURVEY_ID.test(name));
  }

  position(row: StreamedRow): Position | null {
    return this.positions?.of(row) ?? null;
  }

  name({ cells }: StreamedRow): string {
    const name = cellAt(cells, this.#columns.name);
    return isBlank(name) ? "" : name;
  }

  note({ cells }: StreamedRow): string {
    return cellAt(cells, this.#columns.note);
  }

  /** The type as written, and what it means. */
  type({ cells }: StreamedRow): { type: string; meaning: Meaning | "unknown" } {
    const type = cellAt(cells, this.#columns.type);
    if (this.#class) return { type: type || this.#class, meaning: this.#class };
    // The catalogue's own word comes first: in GCVS, NA is a fast nova and no blank.
    const own = this.known?.types?.(type);
    return { type, meaning: own ?? (isBlank(type) ? "untyped" : (anyTypes(type) ?? "unknown")) };
  }

  /** The MJDs between which a supernova peaked or was found: its date, or else the year in its name. */
  dates(row: StreamedRow): [number, number] | null {
    try {
      const mjd = this.#readDate(cellAt(row.cells, this.#columns.date));
      if (mjd !== null) return [mjd, mjd];
    } catch (error) {
      throw rowFault(this.path, row, error);
    }
    const year = Number(/^(?:SN|AT)? ?((?:18|19|20)\d\d) ?[a-z]{1,4}$/i.exec(this.name(row))?.[1]);
    return year ? [mjdAt(Date.UTC(year, 0)), mjdAt(Date.UTC(year + 1, 0))] : null;
  }

  /** A table with nothing else to match by has its IDs under "name" or "id". */
  #oidColumn(): number {
    const { oid, candid, name } = this.#columns;
    return oid < 0 && candid < 0 && !hasPositions(this.#columns) ? name : oid;
  }

  #cell(row: StreamedRow, at: number): string {
    if (at < 0) return "";
    const cell = cellAt(row.cells, at);
    if (isSpreadsheetError(cell)) throw lostId(this.where(row), cell);
    return isBlank(cell) ? "" : cell;
  }
}

function mayHoldId(cells: readonly string[], at: number): boolean {
  return at >= 0 && /ztf|\d{16}/i.test(cells[at] ?? "");
}

export function usedOf(columns: Columns): number[] {
  return Object.values(columns).filter((at) => at >= 0);
}

export async function openCatalogues(
  names: readonly string[],
  options: CatalogueOptions,
): Promise<Catalogue[]> {
  const catalogues: Catalogue[] = [];
  for (const name of new Set(names)) catalogues.push(await Catalogue.open(name, options));
  return catalogues;
}
