export interface Row {
  /** Counted as a spreadsheet counts in text, and from 1 in any other format. */
  number: number;
  /** By column, as written. Those that were not asked for may be absent. */
  cells: readonly string[];
}

export interface Header {
  /** As written. */
  headings: readonly string[];
  /** By column, where the file states them. */
  units: readonly string[];
  /** By column, where the file states that positions are in a frame other than J2000's. */
  frames: readonly string[];
}

/** A table of any length and any format, which is read a batch of rows at a time. */
export interface Table extends Header {
  path: string;
  batches(columns: readonly number[]): AsyncGenerator<Row[]>;
}

export interface WantedHeader {
  /** How well a row would serve as the header. At 0 it will not do. */
  score(headings: readonly string[]): number;
  /** What the columns should be, for a message. */
  words: string;
}

/** The file is sound, and has no table with the wanted columns. */
export class NoHeader extends Error {}
