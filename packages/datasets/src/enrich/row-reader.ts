import { columnsOf } from "@aab/catalogues";
import { cellAt, isBlank, type NumberReader, numberReader } from "@aab/tables";
import type { EvidenceLine } from "../evidence/format.ts";
import { type Measurement, measurementsOf } from "./measurements.ts";

export type FrozenMatch = EvidenceLine["matches"][number];
type Cells = readonly string[];

const MOST_MATCHES = 3;
const LONGEST_TYPE = 40;
/** Catalogues write 99 or -999 for a magnitude that they lack. */
const isMagnitude = (value: number) => value > -5 && value < 35;
const isSentinel = (value: number) => /^-9{3,}(\.9*)?$/.test(String(value));

export function nearestFew(matches: readonly FrozenMatch[]): FrozenMatch[] {
  return matches.toSorted((a, b) => Number(a.distance) - Number(b.distance)).slice(0, MOST_MATCHES);
}

export interface RowRules {
  /** Of the allowed measurements, only these. */
  only?: RegExp | undefined;
  /** The type of every row. */
  type?: string | undefined;
}

/** Turns a catalogue's row into a match. Nothing leaves it but allowed measurements, and the type under `types`. */
export class RowReader {
  /** It has a type, or no measurement, so all that a match tells is that the source is listed. */
  readonly isOfTypes: boolean;
  /** The columns that hold numbers. */
  readonly columns: number[];
  readonly #headings: Cells;
  readonly #measurements: Measurement[];
  readonly #typeAt: number;
  readonly #type: string | undefined;
  #readNumber: NumberReader = numberReader([], "");

  constructor(headings: Cells, units: Cells, { only, type }: RowRules) {
    this.#headings = headings;
    this.#measurements = measurementsOf(headings, units).filter(({ name }) => only?.test(name) ?? true);
    this.#typeAt = columnsOf(headings).type;
    this.#type = type;
    this.isOfTypes = type !== undefined || this.#typeAt >= 0 || this.#measurements.length === 0;
    this.columns = this.#measurements.flatMap(({ at, errorAt }) => (errorAt < 0 ? at : [at, errorAt]));
  }

  /** Settles the decimal mark, which is a point until then. */
  learnNumbers(cells: Cells, path: string): void {
    this.#readNumber = numberReader(cells, path);
  }

  /** An error's message is a clause, for the caller to name the row. */
  match(cells: Cells, arcsec: number): FrozenMatch {
    const values = this.#measurements.flatMap((one) => {
      const value = this.#number(cells, one.at);
      const isLimit = one.errorAt >= 0 && this.#number(cells, one.errorAt) === null;
      if (value === null || isLimit || (one.isMagnitude && !isMagnitude(value))) return [];
      return [[one.name, Number((value * one.scale).toPrecision(6))] as const];
    });
    const written = cellAt(cells, this.#typeAt);
    const type = isBlank(written) ? this.#type : written.replace(/\s+/g, " ").slice(0, LONGEST_TYPE);
    return {
      distance: Number(arcsec.toFixed(2)),
      values: Object.fromEntries(values),
      ...(this.isOfTypes && { types: type ? { type } : {} }),
    };
  }

  #number(cells: Cells, at: number): number | null {
    const cell = cellAt(cells, at);
    // Astropy writes a masked value as two dashes, and SIMBAD a missing one as a tilde.
    const value = cell === "--" || cell === "~" ? null : this.#readNumber(cell);
    if (value === undefined)
      throw new Error(`the ${this.#headings[at]} ${JSON.stringify(cell)} is not a number`);
    return value === null || isSentinel(value) ? null : value;
  }
}
