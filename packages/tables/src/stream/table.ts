export interface StreamedRow {
  /** Counted as a spreadsheet counts, or from 1 in Parquet. */
  number: number;
  /** By column, as written. Those that were not asked for may be absent. */
  cells: readonly string[];
}

/** A table of any length, which can be read many times, a batch of rows at a time. */
export interface StreamedTable {
  /** As written. */
  headings: readonly string[];
  /** By column, where the file states them. */
  units: readonly string[];
  /** By column, where the file states that positions are in a frame other than J2000's. */
  frames: readonly string[];
  /** It is bare text that `readTable` could read whole. */
  isPlainCsv: boolean;
  batches(columns: readonly number[]): AsyncGenerator<StreamedRow[]>;
}

export interface WantedHeader {
  /** How well a row would serve as the header. At 0 it will not do. */
  score(headings: readonly string[]): number;
  /** What the columns should be, for a message. */
  words: string;
}
