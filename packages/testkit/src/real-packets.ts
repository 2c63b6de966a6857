import { readdirSync, readFileSync } from "node:fs";
import { inflateRawSync } from "node:zlib";
import avro from "avsc";
import { exactLong } from "./exact-long.ts";
import { realData } from "./real-data.ts";

const long = avro.Type.forSchema("long", { registry: { long: exactLong } });
const header = avro.Type.forSchema({ type: "map", values: "bytes" });

function replaced(bytes: Buffer, old: Buffer, fresh: Buffer): void {
  for (let at = bytes.indexOf(old); at >= 0; at = bytes.indexOf(old, at + old.length)) fresh.copy(bytes, at);
}

const double = (value: number) => Buffer.from(Float64Array.of(value).buffer);

/** Copies at one place would be one object, so each turn through the originals is 10″ nearer the equator. */
function moved(bytes: Buffer, dec: number, turn: number): void {
  replaced(bytes, double(dec), double(dec - (Math.sign(dec) * turn) / 360));
}

function decIn(container: Buffer): number {
  const { schema, record } = partsOf(container);
  // Some of ZTF's schemas have defaults that do not fit their types.
  const bare = JSON.parse(schema, (key, value) => (key === "default" ? undefined : value));
  const type = avro.Type.forSchema(bare, {
    registry: { long: exactLong },
    wrapUnions: false,
    omitRecordMethods: true,
  });
  return type.decode(record, 0).value.candidate.dec;
}

function renumbered(
  original: Record<"candid" | "bytes", Buffer>,
  index: number,
): { candid: string; bytes: Buffer } {
  const bytes = Buffer.from(original.bytes);
  // An ID of the same length in bytes, so that nothing else in the packet moves.
  const candid = 2n ** BigInt(7 * original.candid.length - 7) + BigInt(index);
  replaced(bytes, original.candid, long.toBuffer(candid));
  return { candid: String(candid), bytes };
}

/** The real ZTF packets, over and over with new IDs and places. Only uncompressed ones are used, as in a real night. */
export function* renamedPackets(
  count: number,
  first = 0,
): Generator<{ oid: string; candid: string; bytes: Buffer }> {
  const originals = ["ztf/packets", "ztf-catalogued/packets"]
    .flatMap((dir) =>
      readdirSync(realData(dir)).map((name) => ({ name, bytes: readFileSync(realData(dir, name)) })),
    )
    .filter(({ bytes }) => String(header.decode(bytes, 4).value["avro.codec"] ?? "null") === "null")
    .map(({ name, bytes }) => {
      const [oid = "", candid = ""] = name.split(/[_.]/);
      return {
        oid: Buffer.from(oid),
        candid: long.toBuffer(BigInt(candid)),
        bytes,
        dec: null as number | null,
      };
    });
  for (let index = first; index < first + count; index++) {
    const original = originals[index % originals.length] as (typeof originals)[number];
    const { candid, bytes } = renumbered(original, index);
    const oid = `ZTF99${index
      .toString(26)
      .padStart(7, "0")
      .replace(/./g, (digit) => String.fromCharCode(97 + Number.parseInt(digit, 26)))}`;
    replaced(bytes, original.oid, Buffer.from(oid));
    const turn = Math.floor(index / originals.length);
    if (turn > 0) {
      original.dec ??= decIn(original.bytes);
      moved(bytes, original.dec, turn);
    }
    yield { oid, candid, bytes };
  }
}

/** The schema and the bare record in a container that holds one. */
export function partsOf(container: Buffer): { schema: string; record: Buffer } {
  const { value, offset } = header.decode(container, 4);
  const length = long.decode(container, long.decode(container, offset + 16).offset);
  const block = container.subarray(length.offset, length.offset + Number(length.value));
  return {
    schema: String(value["avro.schema"]),
    record: String(value["avro.codec"]) === "deflate" ? inflateRawSync(block) : block,
  };
}

/** The real Rubin packets, over and over with new IDs for their alerts. */
export function* renamedRubinPackets(count: number): Generator<{ candid: string; bytes: Buffer }> {
  const originals = readdirSync(realData("lsst/packets")).map((name) => {
    const { schema, record } = partsOf(readFileSync(realData("lsst/packets", name)));
    const candid = long.toBuffer(BigInt(String(/(\d+)\.avro/.exec(name)?.[1])));
    const meta = header.toBuffer({ "avro.schema": Buffer.from(schema) });
    const [sync, lengths] = [
      Buffer.alloc(16),
      [1, record.length].map((value) => long.toBuffer(BigInt(value))),
    ];
    return { candid, bytes: Buffer.concat([Buffer.from("Obj\u0001"), meta, sync, ...lengths, record, sync]) };
  });
  for (let index = 0; index < count; index++) {
    const original = originals[index % originals.length] as (typeof originals)[number];
    yield renumbered(original, index);
  }
}
