// Made-up packets, with a few of each survey's fields.
import { buffer } from "node:stream/consumers";
import { crc32, deflateRawSync, gzipSync, zstdCompressSync } from "node:zlib";
import { writeFits } from "@aab/imaging";
import avro, { type Schema } from "avsc";
import snappy from "snappyjs";
import tar, { type Header } from "tar-stream";
import { exactLong } from "./exact-long.ts";

type Fields = Record<string, unknown>;

const record = (name: string, fields: Fields) => ({
  type: "record",
  name,
  fields: Object.entries(fields).map(([name, type]) => ({ name, type })),
});
const history = record("prv_candidate", {
  jd: "double",
  fid: "int",
  isdiffpos: ["string", "null"],
  magpsf: ["float", "null"],
});

export function schemaOf(): object {
  return record("alert", {
    objectId: "string",
    candidate: record("candidate", {
      candid: "long",
      jd: "double",
      jdstarthist: "double",
      ra: "double",
      dec: "double",
      fid: "int",
      isdiffpos: "string",
      magpsf: "float",
      fwhm: ["float", "null"],
      ndethist: "int",
      xpos: "float",
      ypos: "float",
    }),
    prv_candidates: ["null", { type: "array", items: history }],
    cutoutScience: ["null", record("cutout", { stampData: "bytes" })],
    cutoutTemplate: ["null", "cutout"],
    cutoutDifference: ["null", "cutout"],
  });
}

export function stampFile(seed = 1, width = 63, height = 63): Buffer {
  const pixels = Float64Array.from({ length: width * height }, (_, at) => (at * seed) % 97);
  return gzipSync(writeFits({ width, height, pixels }, "test"));
}

/** Adds cards to the first header of a FITS file that `writeFits` made. */
export function withCards(file: Uint8Array, cards: readonly string[]): Buffer {
  const copy = Buffer.from(file);
  copy.write(
    [...cards, "END"].map((card) => card.padEnd(80)).join(""),
    copy.indexOf("END".padEnd(80)),
    "latin1",
  );
  return copy;
}

export function packet(
  number: number,
  { candidate = {}, ...more }: { candidate?: Fields } & Fields = {},
): Fields {
  const cutout = { stampData: stampFile(number) };
  return {
    objectId: `ZTF99test${number}`,
    candidate: {
      candid: 2663470700115015009n + BigInt(number),
      jd: 2460000.5,
      jdstarthist: candidate.jd ?? 2460000.5,
      ra: (10 + number) % 360,
      dec: -5,
      fid: 2,
      isdiffpos: "t",
      magpsf: 19.5,
      fwhm: null,
      ndethist: 1,
      xpos: 100,
      ypos: 100,
      ...candidate,
    },
    prv_candidates: null,
    cutoutScience: cutout,
    cutoutTemplate: cutout,
    cutoutDifference: cutout,
    ...more,
  };
}

export function rubinPacket(
  number: number,
  { diaSource = {}, ...more }: { diaSource?: Fields } & Fields = {},
): Fields {
  const pixels = Float64Array.from({ length: 900 }, (_, at) => (at * number) % 97);
  const wcs = ["CRPIX1  = 15.2", "CRPIX2  = 15.7", "PC1_1   = -5.5E-05", "PC2_2   = 5.5E-05"];
  const cutout = withCards(writeFits({ width: 30, height: 30, pixels }, "test"), wcs);
  const diaSourceId = 170046085932777529n + BigInt(number);
  return {
    diaSourceId,
    diaSource: {
      diaSourceId,
      diaObjectId: 170028496585752655n + BigInt(number),
      ssObjectId: 0n,
      midpointMjdTai: 61094.25,
      ra: 57.5,
      dec: -48.25,
      band: "y",
      psfFlux: 1000,
      psfFluxErr: 100,
      ...diaSource,
    },
    cutoutScience: cutout,
    cutoutTemplate: cutout,
    cutoutDifference: cutout,
    ...more,
  };
}

/** A packet as Python's json module would save it, with its cutouts in base64. */
export function asJson(value: unknown, indent?: number): string {
  function bare(this: Fields, key: string, plain: unknown): unknown {
    const original = this[key];
    if (original instanceof Uint8Array) return Buffer.from(original).toString("base64");
    return typeof plain === "bigint" || Number.isNaN(plain) ? `<${plain}>` : plain;
  }
  return JSON.stringify(value, bare, indent).replace(/"<(\w+)>"/g, "$1");
}

export const encodeLong = (value: number): Buffer => avro.Type.forSchema("long").toBuffer(value);

const typeOf = (schema: object) => avro.Type.forSchema(schema as Schema, { registry: { long: exactLong } });

function compress(codec: string, plain: Buffer): Buffer {
  if (codec === "zstandard") return zstdCompressSync(plain);
  if (codec !== "snappy") return codec === "deflate" ? deflateRawSync(plain) : plain;
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32BE(crc32(plain));
  return Buffer.concat([snappy.compress(plain), checksum]);
}

/** An Avro file with one block for each record. A Buffer is taken as an encoded record. */
export function container(
  records: readonly unknown[],
  {
    codec = "null",
    schema = schemaOf(),
    declared = schema,
  }: { codec?: string; schema?: object; declared?: object } = {},
): Buffer {
  const type = typeOf(schema);
  const sync = Buffer.alloc(16, 7);
  const meta = { "avro.schema": Buffer.from(JSON.stringify(declared)), "avro.codec": Buffer.from(codec) };
  const blocks = records.flatMap((one) => {
    const block = compress(codec, Buffer.isBuffer(one) ? one : type.toBuffer(one));
    return [encodeLong(1), encodeLong(block.length), block, sync];
  });
  return Buffer.concat([
    Buffer.from("Obj\u0001"),
    avro.Type.forSchema({ type: "map", values: "bytes" }).toBuffer(meta),
    sync,
    ...blocks,
  ]);
}

/** A message in Confluent's wire format. */
export function confluentMessage(schemaId: number, one: unknown, schema = schemaOf()): Buffer {
  const header = Buffer.alloc(5);
  header.writeUInt32BE(schemaId, 1);
  return Buffer.concat([header, typeOf(schema).toBuffer(one)]);
}

export async function tarOf(
  members: readonly [string | (Partial<Header> & { name: string }), string | Buffer][],
): Promise<Buffer> {
  const pack = tar.pack();
  for (const [header, content] of members)
    pack.entry(typeof header === "string" ? { name: header } : header, content);
  pack.finalize();
  return buffer(pack);
}
