// A VOTable's rows, in each way that it may hold them.
import { booleanIn, cellReader, type Encoding, integerIn, sizeOf } from "./binary.ts";

export interface Field extends Encoding {
  /** How many values a cell has, or each of its parts if their number varies. */
  count: number;
  varies: boolean;
}

/** The text of a TD as a cell. A number stays as it was written. */
export function cellIn(written: string, { type, blank }: Field): string {
  const text = written.trim();
  if (type === "char" || type === "unicodeChar") return text;
  if (type === "boolean" || (type === "bit" && text.length === 1)) return String(booleanIn(text) ?? "");
  if (type === "float" || type === "double") return text === "NaN" ? "" : text;
  const value = integerIn(text);
  return value === undefined ? text : value === blank ? "" : String(value);
}

/** Decodes BINARY, or BINARY2 with its flags for nulls, from pieces of base64. */
export function binaryRows(fields: readonly Field[], used: readonly number[], hasFlags: boolean) {
  const flagBytes = hasFlags ? Math.ceil(fields.length / 8) : 0;
  const readers = fields.map((field, at) => (used.includes(at) ? cellReader(field) : null));
  let [letters, bytes] = ["", Buffer.alloc(0)];

  /** Where the row that begins at `start` ends, or -1 if it is not all there yet. */
  function readRow(start: number, cells: string[]): number {
    let at = start + flagBytes;
    for (let column = 0; column < fields.length; column++) {
      const field = fields[column] as Field;
      let { count } = field;
      if (field.varies) {
        if (at + 4 > bytes.length) return -1;
        count *= bytes.readUInt32BE(at);
        at += 4;
      }
      const end = at + sizeOf(field.type, count);
      if (end > bytes.length) return -1;
      const read = readers[column];
      if (read) {
        const isNull = hasFlags && bytes.readUInt8(start + (column >> 3)) & (0x80 >> (column & 7));
        cells[column] = isNull ? "" : read(bytes, at, count);
      }
      at = end;
    }
    return at;
  }

  return {
    take(piece: string, isLast: boolean): string[][] {
      letters += piece.replace(/\s+/g, "");
      const whole = isLast ? letters.length : letters.length - (letters.length % 4);
      bytes = Buffer.concat([bytes, Buffer.from(letters.slice(0, whole), "base64")]);
      letters = letters.slice(whole);
      const rows: string[][] = [];
      let start = 0;
      for (;;) {
        const cells: string[] = [];
        const end = readRow(start, cells);
        if (end <= start) break;
        rows.push(cells);
        start = end;
      }
      bytes = bytes.subarray(start);
      return rows;
    },
    /** The bytes of a row that is not yet whole. */
    waiting: () => bytes.length,
  };
}
