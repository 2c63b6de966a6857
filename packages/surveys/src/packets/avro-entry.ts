// One entry of a history. Rubin's has a hundred fields, of which a light curve needs four.
import avro from "avsc";

/** avsc's place in a buffer, and how its types move that. Its declarations leave these out. */
export interface Cursor {
  buf: Buffer;
  pos: number;
}
export interface Reader {
  _read(cursor: Cursor): unknown;
  _skip(cursor: Cursor): void;
}

/** The first bytes that are looked up, which is enough for a union of two. */
const BYTES = 4;
const WIDTHS: Record<string, number> = { null: 0, boolean: 1, float: 4, double: 8 };

/** For each byte that a field may begin with, how many it then takes. 0 where the first byte does not say. */
function widthsOf(type: avro.Type): number[] {
  const branches = avro.Type.isType(type, "union") ? (type as avro.types.UnwrappedUnionType).types : [];
  // A union begins with twice the number of its branch.
  return branches.slice(0, BYTES / 2).flatMap(({ typeName }) => [1 + (WIDTHS[typeName] ?? -1), 0]);
}

/** Reads only these keys of a record. A reader schema would too, but skips a field five times as slowly. */
export function entryReader(
  type: avro.Type,
  keys: readonly string[] | undefined,
): (cursor: Cursor) => unknown {
  if (!keys || !avro.Type.isType(type, "record"))
    return (cursor) => (type as unknown as Reader)._read(cursor);
  const { fields } = type as avro.types.RecordType;
  const readers = fields.map(({ type }) => type as unknown as Reader);
  const names = fields.map(({ name }) => (keys.includes(name) ? name : null));
  const widths = new Uint8Array(BYTES * fields.length);
  for (const [at, { type }] of fields.entries())
    if (names[at] === null) widths.set(widthsOf(type), BYTES * at);
  return (cursor) => {
    const entry: Record<string, unknown> = {};
    const { buf } = cursor;
    let { pos } = cursor;
    for (let at = 0; at < readers.length; at++) {
      const first = pos < buf.length ? (buf[pos] as number) : BYTES;
      const width = first < BYTES ? (widths[BYTES * at + first] as number) : 0;
      pos += width;
      if (width > 0) continue;
      const name = names[at];
      const reader = readers[at] as Reader;
      cursor.pos = pos;
      if (name) entry[name] = reader._read(cursor);
      else reader._skip(cursor);
      pos = cursor.pos;
    }
    cursor.pos = pos;
    return entry;
  };
}
