// The big-endian values that FITS and VOTable both store.
import { cellOf } from "./described.ts";

type Value = number | bigint | boolean | null;

/** The shortest decimal that is this 32-bit float, as a CSV of it would have. */
function shortest(value: number): number {
  for (let digits = 6; digits < 9 && value !== 0; digits++) {
    const short = Number(value.toPrecision(digits));
    if (Math.fround(short) === value) return short;
  }
  return value && Number(value.toPrecision(9));
}

export const booleanIn = (text: string) => (/^[t1]/i.test(text) ? true : /^[f0]/i.test(text) ? false : null);

interface Primitive {
  size: number;
  /** Absent for text, for bits, and for what no column in use could hold. */
  read?: (bytes: Buffer, at: number) => Value;
}

/** By their names in a VOTable. */
export const PRIMITIVES = {
  boolean: { size: 1, read: (bytes, at) => booleanIn(bytes.toString("latin1", at, at + 1)) },
  bit: { size: 1 / 8 },
  unsignedByte: { size: 1, read: (bytes, at) => bytes.readUInt8(at) },
  short: { size: 2, read: (bytes, at) => bytes.readInt16BE(at) },
  int: { size: 4, read: (bytes, at) => bytes.readInt32BE(at) },
  long: { size: 8, read: (bytes, at) => bytes.readBigInt64BE(at) },
  char: { size: 1 },
  unicodeChar: { size: 2 },
  float: { size: 4, read: (bytes, at) => bytes.readFloatBE(at) },
  double: { size: 8, read: (bytes, at) => bytes.readDoubleBE(at) },
  floatComplex: { size: 8 },
  doubleComplex: { size: 16 },
} satisfies Record<string, Primitive>;
export type Datatype = keyof typeof PRIMITIVES;

export const sizeOf = (type: Datatype, count: number) => Math.ceil(count * PRIMITIVES[type].size);

export interface Encoding {
  type: Datatype;
  /** The stored integer that stands for no value. */
  blank?: bigint | undefined;
  scale?: number;
  zero?: number;
}

export function integerIn(text = ""): bigint | undefined {
  return /^([+-]?\d+|0x[\da-f]+)$/i.test(text) ? BigInt(text) : undefined;
}

/** Reads a cell of `count` values. Several numbers are joined by spaces, as in a VOTable's text. */
export type CellReader = (bytes: Buffer, at: number, count: number) => string;

export function cellReader({ type, blank, scale = 1, zero = 0 }: Encoding): CellReader {
  const toNul = (text: string) => text.slice(0, `${text}\0`.indexOf("\0")).trim();
  if (type === "char") return (bytes, at, count) => toNul(bytes.toString("utf8", at, at + count));
  if (type === "unicodeChar") {
    const decoder = new TextDecoder("utf-16be");
    return (bytes, at, count) => toNul(decoder.decode(bytes.subarray(at, at + 2 * count)));
  }
  // Astropy keeps a boolean as one bit, though not the byte's first.
  if (type === "bit") return (bytes, at, count) => (count === 1 ? String(bytes[at] !== 0) : "");
  const { size, read }: Primitive = PRIMITIVES[type];
  if (!read) return () => "";
  const storedBlank = type === "long" || blank === undefined ? blank : Number(blank);
  const physical = (stored: Value): Value => {
    if (stored === storedBlank) return null;
    if (stored === null || typeof stored === "boolean") return stored;
    if (scale === 1 && zero === 0) return type === "float" ? shortest(Number(stored)) : stored;
    // An unsigned 64-bit ID is stored less 2⁶³, and must stay exact.
    if (typeof stored === "bigint" && scale === 1 && Number.isInteger(zero)) return stored + BigInt(zero);
    return Number(stored) * scale + zero;
  };
  const one = (bytes: Buffer, at: number) => cellOf(physical(read(bytes, at)));
  return (bytes, at, count) =>
    count === 1
      ? one(bytes, at)
      : Array.from({ length: count }, (_, item) => one(bytes, at + item * size))
          .join(" ")
          .trim();
}
