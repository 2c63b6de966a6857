import { crc32, deflateRawSync, gzipSync } from "node:zlib";
import { writeFits } from "@aab/imaging";
import avro from "avsc";
import snappy from "snappyjs";

const long = avro.types.LongType.__with({
  fromBuffer: (bytes) => bytes.readBigInt64LE(),
  toBuffer: (value) => Buffer.from(BigInt64Array.of(value).buffer),
  fromJSON: BigInt,
  toJSON: String,
  isValid: (value) => typeof value === "bigint",
  compare: () => 0,
});
const record = (name, fields) => ({
  type: "record",
  name,
  fields: Object.entries(fields).map(([name, type]) => ({ name, type })),
});
const history = record("prv_candidate", { jd: "double", magpsf: ["float", "null"] });

export function schemaOf({ nullableHistory = false } = {}) {
  return record("alert", {
    objectId: "string",
    candidate: record("candidate", {
      candid: "long",
      jd: "double",
      fid: "int",
      isdiffpos: "string",
      magpsf: "float",
      fwhm: ["float", "null"],
      ndethist: "int",
      xpos: "float",
      ypos: "float",
    }),
    prv_candidates: ["null", { type: "array", items: nullableHistory ? [history, "null"] : history }],
    cutoutScience: ["null", record("cutout", { stampData: "bytes" })],
    cutoutTemplate: ["null", "cutout"],
    cutoutDifference: ["null", "cutout"],
  });
}

export function stampFile(seed = 1, width = 63, height = 63) {
  const pixels = Float64Array.from({ length: width * height }, (_, at) => (at * seed) % 97);
  return gzipSync(writeFits({ width, height, pixels }, "test"));
}

/** A made-up alert with a few of ZTF's fields. */
export function packet(number, { candidate = {}, ...more } = {}) {
  const cutout = { stampData: stampFile(number) };
  return {
    objectId: `ZTF99test${number}`,
    candidate: {
      candid: 2663470700115015009n + BigInt(number),
      jd: 2460000.5,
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

export const encodeLong = (value) => avro.Type.forSchema("long").toBuffer(value);

function compress(codec, plain) {
  if (codec !== "snappy") return codec === "deflate" ? deflateRawSync(plain) : plain;
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32BE(crc32(plain));
  return Buffer.concat([snappy.compress(plain), checksum]);
}

/** An Avro file with one block for each record. A Buffer is taken as an encoded record. */
export function container(records, { codec = "null", schema = schemaOf(), declared = schema } = {}) {
  const type = avro.Type.forSchema(schema, { registry: { long } });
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
