import { basename } from "node:path";
import { ALERT_CLASSES, type AlertClass, type LabelKind } from "@aab/core";
import {
  cellAt,
  type DateReader,
  dateReader,
  isBlank,
  isSpreadsheetError,
  looksRounded,
  lostId,
  type Rounded,
  type Row,
  type Table,
  type TableFile,
} from "@aab/tables";
import { type Columns, givesClassesById, hasPositions, keyOf, SURVEY_ID, usedOf } from "./columns.ts";
import { yearOf } from "./evidence.ts";
import { otherFrameIn } from "./frames.ts";
import type { KnownCatalogue } from "./known-catalogues.ts";
import { cellsIn, checkHeadings, type Layout, layoutOf } from "./layout.ts";
import { readStandings, type Standing, type Typed } from "./people.ts";
import { readTableName, type TableName } from "./table-name.ts";
import { rowFault, TablePositions } from "./table-positions.ts";
import { anyTypes } from "./types/index.ts";

export interface CatalogueOptions {
  /** In arcseconds. By default 2, and 3 for TNS. */
  radius?: number | undefined;
  /** What the labels rest on, for tables that are not known ones. */
  labelKind?: LabelKind | undefined;
  /** A table with no column of types will do, since only being in it matters. */
  untyped?: boolean | undefined;
  /** Files that the caller has opened already, since a pipe can be read only once. */
  opened?: readonly TableFile[] | undefined;
}

const DEFAULT_RADIUS = 2;
const BTS_ZERO_JD = 2_458_000;

/** A table of types, which knows how to read each of its rows. */
export class Catalogue {
  readonly path: string;
  readonly known: KnownCatalogue | undefined;
  readonly kind: LabelKind | undefined;
  readonly radius: number;
  readonly rounded: Rounded;
  /** It has IDs and a column of classes, so it was written for these alerts, and a slip in it is an error. */
  readonly isLabelFile: boolean;
  /** A column of classes beside a known catalogue's types, where it has IDs and the user has not said which to use. */
  readonly rivalColumn: string | undefined;
  /** Null if only its IDs can be used. */
  readonly positions: TablePositions | null;
  /** Why a label file's positions cannot be used. */
  readonly positionFault: Error | undefined;
  /** Columns that a user might expect to be read, and are not. */
  readonly remarks: string[] = [];
  readonly #table: Table;
  readonly #columns: Columns;
  readonly #class: AlertClass | undefined;
  readonly #readDate: DateReader;
  #standings: Map<number, Standing> | null = null;

  /** `name` is a path, or one with words before it, such as AGN=quasars.csv. */
  static async open(name: string, options: CatalogueOptions = {}): Promise<Catalogue> {
    const said = readTableName(name);
    said.file = options.opened?.find(({ path }) => path === said.path);
    const catalogue = new Catalogue(said, await layoutOf(said), options);
    if (catalogue.isLabelFile) catalogue.#standings = await readStandings(catalogue);
    return catalogue;
  }

  private constructor(said: TableName, layout: Layout, options: CatalogueOptions) {
    const { path } = said;
    const { table, sample, known, columns, joinedLabel } = layout;
    const { headings } = table;
    const sampled = (at: number) => cellsIn(sample, at);
    checkHeadings(table, usedOf(columns));

    this.path = path;
    this.#table = table;
    this.known = known;
    this.#columns = columns;

    this.kind = said.kind ?? this.known?.kind ?? options.labelKind;
    this.radius = options.radius ?? this.known?.radius ?? DEFAULT_RADIUS;
    this.#class = said.class ?? this.known?.class;
    const hasClasses = givesClassesById(headings) && !this.#class;
    this.isLabelFile = hasClasses && !known && !options.untyped;
    this.rivalColumn = hasClasses && !said.kind ? joinedLabel : undefined;
    if (known && joinedLabel)
      this.remarks.push(`${path} was read as ${known.name}, so its column ${joinedLabel} was not used.`);
    if (!hasPositions(columns)) this.#checkFrame(sample);
    if (columns.type < 0 && !this.#class && !options.untyped)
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
      keyOf(headings[columns.date] ?? "") === "peakt" ? BTS_ZERO_JD : undefined,
    );
    const positions = hasPositions(columns) ? new TablePositions(said, layout, this.radius) : null;
    if (positions?.fault && !this.isLabelFile) throw positions.fault;
    if (positions?.fault) this.remarks.push(`Only IDs were matched. ${positions.fault.message}`);
    this.positionFault = positions?.fault;
    this.positions = positions?.fault ? null : positions;
  }

  get headings(): readonly string[] {
    return this.#table.headings;
  }

  /** Such as "GCVS (gcvs.parquet)". */
  get title(): string {
    return this.known ? `${this.known.name} (${basename(this.path)})` : basename(this.path);
  }

  /** Its file's name, its name as a known catalogue, and its fingerprint. */
  get names(): string[] {
    return [basename(this.path), this.known?.name, this.positions?.fingerprint].filter(
      (name) => name !== undefined,
    );
  }

  batches(moreColumns: readonly number[] = []): AsyncGenerator<Row[]> {
    return this.#table.batches([...new Set([...usedOf(this.#columns), ...moreColumns])]);
  }

  where({ number }: Row): string {
    return `${this.path} row ${number}`;
  }

  /** The IDs in the columns that are meant for them. `oid` may be empty. */
  ids(row: Row): { oid: string; candid: string | null } {
    const [oid, candid] = [this.#cell(row, this.#oidColumn()), this.#cell(row, this.#columns.candid)];
    return { oid, candid: candid || null };
  }

  /** Survey IDs among the row's other names. */
  aliases({ cells }: Row): string[] {
    const { aliases } = this.#columns;
    // A label file says which object it means, so a name beside that labels no other.
    const name = this.isLabelFile ? -1 : this.#columns.name;
    if (!mayHoldId(cells, aliases) && !mayHoldId(cells, name)) return [];
    return `${cellAt(cells, aliases)},${cellAt(cells, name)}`
      .replace(/(?<=ztf) (?=\d\d[a-z])|LSST-[A-Z]+-DO-/gi, "")
      .split(/[\s,;|]+/)
      .filter((name) => SURVEY_ID.test(name));
  }

  name({ cells }: Row): string {
    const name = cellAt(cells, this.#columns.name);
    const prefix = cellAt(cells, this.#columns.namePrefix);
    return isBlank(name) ? "" : /^\d/.test(name) && !isBlank(prefix) ? `${prefix} ${name}` : name;
  }

  note({ cells }: Row): string {
    return cellAt(cells, this.#columns.note);
  }

  /** It says who gave each label, so two that differ are no error. */
  get namesPeople(): boolean {
    return this.#standings !== null;
  }

  isDisputed(row: Row): boolean {
    return this.#standings?.get(row.number)?.isDisputed ?? false;
  }

  /** The type as written, and what it means. A row that is overruled has the type that stands. */
  type(row: Row): Typed {
    const standing = this.#standings?.get(row.number);
    if (standing) return standing;
    const type = cellAt(row.cells, this.#columns.type);
    if (this.#class) return { type: type || this.#class, meaning: this.#class };
    // The catalogue's own word comes first: in GCVS, NA is a fast nova and no blank.
    const own = this.known?.types?.(type);
    const meaning = own ?? (isBlank(type) ? "untyped" : (anyTypes(type) ?? "unknown"));
    if (this.isLabelFile && meaning === "unknown")
      throw new Error(
        `${this.where(row)}: ${JSON.stringify(type)} is not a class. Use ${ALERT_CLASSES.join(", ")}, or leave it blank. If the column holds a catalogue's types, call it "type".`,
      );
    return { type, meaning };
  }

  /** The MJDs between which a supernova peaked or was found: its date, or else the year in its name. */
  dates(row: Row): [number, number] | null {
    try {
      const mjd = this.#readDate(cellAt(row.cells, this.#columns.date));
      if (mjd !== null) return [mjd, mjd];
    } catch (error) {
      throw rowFault(this.path, row, error);
    }
    return yearOf(this.name(row));
  }

  /** A table with nothing else to match by has its IDs under "name" or "id". */
  #oidColumn(): number {
    const { oid, candid, name } = this.#columns;
    return oid < 0 && candid < 0 && !hasPositions(this.#columns) ? name : oid;
  }

  #cell(row: Row, at: number): string {
    if (at < 0) return "";
    const cell = cellAt(row.cells, at);
    if (isSpreadsheetError(cell)) throw lostId(this.where(row), cell);
    return isBlank(cell) ? "" : cell;
  }

  #checkFrame(sample: readonly Row[]): void {
    const other = otherFrameIn(this.#table.headings, this.#table.frames);
    if (!other) return;
    const cause = `${this.path} has ${other} and no J2000 ones`;
    const { oid, candid } = this.#columns;
    if (oid < 0 && candid < 0 && sample.every((row) => this.aliases(row).length === 0))
      throw new Error(`${cause}. Convert them to J2000 (ICRS), under headings such as ra and dec.`);
    this.remarks.push(`${cause}, so only its IDs were matched.`);
  }
}

function mayHoldId(cells: readonly string[], at: number): boolean {
  return at >= 0 && /[zZ][tT][fF]|\d{16}/.test(cells[at] ?? "");
}

export async function openCatalogues(
  names: readonly string[],
  options: CatalogueOptions,
): Promise<Catalogue[]> {
  const catalogues: Catalogue[] = [];
  for (const name of new Set(names)) catalogues.push(await Catalogue.open(name, options));
  return catalogues;
}
