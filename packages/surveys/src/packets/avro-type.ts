import { messageOf, parseJson } from "@aab/core";
import avro from "avsc";
import * as z from "zod";
import { SURVEYS } from "../surveys.ts";
import { type Cursor, entryReader, type Reader } from "./avro-entry.ts";

// Candidate IDs have 18 or 19 digits, more than a double holds.
const exactLong = avro.types.LongType.__with({
  fromBuffer: (bytes: Buffer) => bytes.readBigInt64LE(),
  toBuffer: (value: bigint) => Buffer.from(BigInt64Array.of(value).buffer),
  fromJSON: BigInt,
  toJSON: String,
  isValid: (value: unknown) => typeof value === "bigint",
  compare: (a: bigint, b: bigint) => Number(a > b) - Number(a < b),
});

/** Far more array entries than any packet's history has. */
const MAX_ENTRIES = 100_000;

/** Decodes the value at an offset. Null means that the bytes end inside it. */
export type AvroDecoder = (bytes: Buffer, offset: number) => { value: unknown; offset: number } | null;

export interface PacketDecoder extends AvroDecoder {
  /** Stops after the fields that a glance needs. In both surveys they come first, and take a few hundred bytes. */
  start: AvroDecoder;
  schema: string;
}

export function damaged(cause: unknown, otherCause?: string): Error {
  const detail = messageOf(cause).slice(0, 120);
  return new Error(`it is damaged (${detail})${otherCause ? `, or ${otherCause}` : "; download it again"}`);
}

export function orDamaged<Result>(decode: () => Result, otherCause?: string): Result {
  try {
    return decode();
  } catch (cause) {
    // avsc trips over some broken schemas, and over damage in a field that it skips, instead of naming the fault.
    throw damaged(
      cause instanceof TypeError ? "its schema is malformed, or does not fit it" : cause,
      otherCause,
    );
  }
}

/** WINTER's schema names some fields twice, which Python's readers allow. The last counts. */
function withDistinctNames(fields: { name?: unknown }[]): unknown[] {
  const last = new Map(fields.map((field, at) => [field?.name, at]));
  return fields.map((field, at) =>
    last.get(field?.name) === at ? field : { ...field, name: `aabRepeated${at}` },
  );
}

const recordSchema = z.looseObject({ fields: z.array(z.looseObject({ name: z.string() })) });

/** Compiles a schema, in the forms that surveys really write. With `entryKeys`, the records in its arrays have no others. */
export function avroDecoder(schemaText: string, entryKeys?: readonly string[]): AvroDecoder {
  let entries = 0;
  const count = () => {
    if (++entries > MAX_ENTRIES) throw new RangeError(`a record lists over ${MAX_ENTRIES} entries`);
  };
  // avsc trusts an array's stated length, so one damaged byte can make it loop until memory ends.
  class CountedEntry extends avro.types.LogicalType implements Reader {
    #read: ((cursor: Cursor) => unknown) | undefined;

    get #type(): avro.Type {
      return (this.underlyingType as avro.types.RecordType).field("entry").type;
    }

    _read(cursor: Cursor): unknown {
      count();
      this.#read ??= entryReader(this.#type, entryKeys);
      return this.#read(cursor);
    }

    _skip(cursor: Cursor): void {
      count();
      (this.#type as unknown as Reader)._skip(cursor);
    }
  }
  let wrappers = 0;
  const adapt = (key: string, value: unknown): unknown => {
    // Version 3 schemas give defaults that Avro forbids. Reading with the writer's schema needs none.
    if (key === "default") return undefined;
    if (key === "fields" && Array.isArray(value)) return withDistinctNames(value);
    if (key !== "items" && key !== "values") return value;
    const fields = [{ name: "entry", type: value }];
    return { type: "record", name: `AabEntry${wrappers++}`, logicalType: "counted", fields };
  };
  const type = avro.Type.forSchema(JSON.parse(schemaText, adapt), {
    registry: { long: exactLong },
    logicalTypes: { counted: CountedEntry },
  });

  return (bytes, offset) => {
    entries = 0;
    const decoded = type.decode(bytes, offset);
    return decoded.offset < 0 ? null : decoded;
  };
}

export function packetDecoder(schemaText: string): PacketDecoder {
  const schema = recordSchema.safeParse(parseJson(schemaText, "its schema")).data;
  const names = schema?.fields.map(({ name }) => name) ?? [];
  const claimed = SURVEYS.filter(({ marks }) => marks.every((key) => names.includes(key)));
  const canSkip = claimed.length > 0 && claimed.every(({ epochKeys }) => epochKeys);
  const whole = avroDecoder(
    schemaText,
    canSkip ? claimed.flatMap(({ epochKeys = [] }) => epochKeys) : undefined,
  );
  let compiled: AvroDecoder | undefined;
  const compile = () => {
    const last = names.findLastIndex((name) => claimed.some(({ startKeys }) => startKeys.includes(name)));
    if (!schema || last < 0) return whole;
    return avroDecoder(JSON.stringify({ ...schema, fields: schema.fields.slice(0, last + 1) }));
  };
  const start: AvroDecoder = (bytes, offset) => {
    compiled ??= compile();
    return compiled(bytes, offset);
  };
  return Object.assign(whole, { start, schema: schemaText });
}
