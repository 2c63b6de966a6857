import { messageOf } from "@aab/core";
import { sha256 } from "@aab/files";
import type { StreamedRow } from "@aab/tables";
import { type Position, PositionReader } from "@aab/tables";
import { type Columns, isMinusZero, keyOf, positionCells, unitOf } from "./columns.ts";
import { cellsIn, type Layout } from "./layout.ts";
import type { TableName } from "./table-name.ts";

/** Fewer positions than this may all be round numbers by design. */
const ENOUGH_TO_JUDGE = 10;

export function rowFault(path: string, { number }: StreamedRow, error: unknown): Error {
  return new Error(`${path} row ${number}: ${messageOf(error)}.`);
}

/** The positions of a table's rows. */
export class TablePositions {
  /** The RA is a bare number and nothing states its unit. */
  readonly assumesDegrees: boolean;
  /** Of its columns and first positions, so it outlasts a new name or another way of saving the file. */
  readonly fingerprint: string;
  readonly #path: string;
  readonly #columns: Columns;
  readonly #keepsMinusZero: boolean;
  readonly #reader: PositionReader;

  /** `radius` is in arcseconds. Positions too coarse for it would match nothing, or the wrong thing, with no sign of it. */
  constructor(
    { path, raUnit }: TableName,
    { table: { headings, units }, sample, columns }: Layout,
    radius: number,
  ) {
    this.#path = path;
    this.#columns = columns;
    this.#keepsMinusZero = cellsIn(sample, columns.dec).some(isMinusZero);
    const { ra } = this.#columns;
    this.#reader = new PositionReader(
      sample.map((row) => this.#at(row, () => positionCells(row.cells, columns, this.#keepsMinusZero))),
      raUnit ?? unitOf(headings[ra] ?? "", units[ra]),
    );
    const { step, assumesDegrees } = this.#reader;
    const positions = sample.flatMap((row) => this.of(row) ?? []);
    if (positions.length >= ENOUGH_TO_JUDGE && step / 2 > radius)
      throw new Error(
        `${path} gives positions only to ${Number(step.toPrecision(2))}″, too coarse to match within ${radius}″. If a spreadsheet has rounded them, use the file as it was downloaded. If not, raise \`radius\`.`,
      );
    this.assumesDegrees = assumesDegrees;
    const places = positions.map((position) => `${position.ra.toFixed(4)} ${position.dec.toFixed(4)}`);
    this.fingerprint = sha256([...headings.map(keyOf).filter(Boolean).sort(), ...places].join()).slice(0, 12);
  }

  /** Null where the row has none. */
  of(row: StreamedRow): Position | null {
    return this.#at(row, () =>
      this.#reader.read(...positionCells(row.cells, this.#columns, this.#keepsMinusZero)),
    );
  }

  #at<Result>(row: StreamedRow, read: () => Result): Result {
    try {
      return read();
    } catch (error) {
      throw rowFault(this.#path, row, error);
    }
  }
}
