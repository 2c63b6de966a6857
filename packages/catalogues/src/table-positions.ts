import { counted, messageOf } from "@aab/core";
import { sha256 } from "@aab/files";
import { DEGREES_IN, type Position, PositionReader, type Row, UnusablePosition, unitOf } from "@aab/tables";
import { isMinusZero, keyOf, positionCells } from "./columns.ts";
import { cellsIn, type Layout } from "./layout.ts";
import type { TableName } from "./table-name.ts";

/** Fewer positions than this may all be round numbers by design. */
const ENOUGH_TO_JUDGE = 10;

export function rowFault(path: string, { number }: Row, error: unknown): Error {
  return new Error(`${path} row ${number}: ${messageOf(error)}.`);
}

export function mayBeHours(path: string): Error {
  return new Error(
    `No RA in ${path} is over 24, so they may be in hours. Say which they are in: hours=${path} or degrees=${path}.`,
  );
}

export const skippedRows = (path: string, rows: number) =>
  rows > 0 ? [`${path} has ${counted(rows, "row")} with no position.`] : [];

/** One reading of a table's positions, from its first row on. */
export interface PositionPass {
  /** Null where the row has none that can be used. */
  of(row: Row): Position | null;
  skipped(): number;
  /** What is wrong with the positions as a whole, after the last row. */
  fault(): Error | undefined;
}

/** The positions of a table's rows. */
export class TablePositions {
  /** The RA is a bare number and nothing states its unit. */
  readonly assumesDegrees: boolean;
  /** Of its columns and first positions, so it outlasts a new name or another way of saving the file. */
  readonly fingerprint: string;
  /** What its first rows show to be wrong with them all. Such positions would match nothing, or the wrong thing. */
  readonly fault: Error | undefined;
  readonly #path: string;
  readonly #cellsOf: (row: Row) => ReturnType<typeof positionCells>;
  readonly #reader: PositionReader;

  /** `radius` is in arcseconds. */
  constructor({ path, raUnit }: TableName, { table, sample, columns }: Layout, radius: number) {
    const { headings, units } = table;
    const keepsMinusZero = cellsIn(sample, columns.dec).some(isMinusZero);
    this.#path = path;
    this.#cellsOf = ({ cells }) => positionCells(cells, columns, keepsMinusZero);
    const written = sample.map(({ cells }) => positionCells(cells, columns, true));
    this.#reader = new PositionReader(
      written,
      raUnit ?? unitOf(headings[columns.ra] ?? "", units[columns.ra], written),
    );
    const { step, assumesDegrees } = this.#reader;
    this.assumesDegrees = assumesDegrees;
    const pass = this.pass();
    const positions = sample.flatMap((row) => pass.of(row) ?? []);
    this.fault = pass.fault();
    if (positions.length >= ENOUGH_TO_JUDGE && step / 2 > radius)
      this.fault ??= new Error(
        `${path} gives positions only to ${Number(step.toPrecision(2))}″, too coarse to match within ${radius}″. If a spreadsheet has rounded them, use the file as it was downloaded. If not, raise \`radius\`.`,
      );
    const places = positions.map((position) => `${position.ra.toFixed(4)} ${position.dec.toFixed(4)}`);
    this.fingerprint = sha256([...headings.map(keyOf).filter(Boolean).sort(), ...places].join()).slice(0, 12);
  }

  /** `matchesAt` counts the alerts at a place, which tells whether bare numbers are in another unit than degrees. */
  pass(matchesAt: (position: Position) => number = () => 0): PositionPass {
    const path = this.#path;
    const hours = { possible: this.assumesDegrees, lead: 0 };
    const radians = { ...hours };
    let [placed, skipped, garbled] = [0, 0, 0];
    let [firstGarbled, firstDamaged]: (Error | undefined)[] = [];

    const read = (row: Row) => {
      try {
        return this.#reader.read(...this.#cellsOf(row));
      } catch (error) {
        if (!(error instanceof UnusablePosition)) firstDamaged ??= rowFault(path, row, error);
        // Words such as "No Coord." say that there is none. Numbers that are no position may be in the wrong columns.
        else if (/\d/.test(this.#cellsOf(row).join())) {
          garbled++;
          firstGarbled ??= rowFault(path, row, error);
        }
        return null;
      }
    };
    return {
      of(row) {
        const position = read(row);
        if (!position) {
          skipped++;
          return null;
        }
        placed++;
        const { ra, dec } = position;
        hours.possible &&= ra <= 24;
        if (hours.possible) hours.lead += matchesAt({ ra: 15 * ra, dec }) - matchesAt(position);
        radians.possible &&= ra <= 2 * Math.PI && Math.abs(dec) <= Math.PI / 2;
        if (radians.possible)
          radians.lead +=
            matchesAt({ ra: ra * DEGREES_IN.radians, dec: dec * DEGREES_IN.radians }) - matchesAt(position);
        return position;
      },
      skipped: () => skipped,
      fault() {
        if (firstDamaged || garbled > placed) return firstDamaged ?? firstGarbled;
        if (radians.possible && radians.lead > 0)
          return new Error(
            `The positions in ${path} match more alerts as radians than as degrees. Say which they are in: radians=${path} or degrees=${path}.`,
          );
        return hours.possible && hours.lead > 0 ? mayBeHours(path) : undefined;
      },
    };
  }
}
