import { crc32, inflateRawSync, zstdDecompressSync } from "node:zlib";
import { MAX_PACKET_BYTES, messageOf } from "@aab/core";
import snappy from "snappyjs";
import * as z from "zod";
import { OVER_LIMIT } from "../packet-fault.ts";
import { avroDecoder, damaged, orDamaged, type PacketDecoder, packetDecoder } from "./avro-type.ts";
import type { ByteQueue } from "./byte-queue.ts";
import { LazyRecord } from "./lazy-record.ts";

export const AVRO_MAGIC = "Obj\u0001";
export const SYNC_LENGTH = 16;
const MAX_HEADER_BYTES = 2 ** 20;
const MOST_REMEMBERED = 32;
const CUT_OFF = "it is cut off; download it again";

const decodeMeta = avroDecoder('{"type": "map", "values": "bytes"}');
const decodeLong = avroDecoder('"long"');
const metaSchema = z.object({
  "avro.schema": z.instanceof(Buffer),
  "avro.codec": z.instanceof(Buffer).optional(),
});

// Compiling a schema takes several times as long as decoding a packet, and a night's packets share one.
const compiled: PacketDecoder[] = [];

export const isAvro = (head: Buffer) => head.toString("latin1", 0, AVRO_MAGIC.length) === AVRO_MAGIC;

/**
 * The records of an Avro container. avsc decodes them; the framing is read here because its
 * stream decoder passes a cut-off file as an empty one and has no size limit.
 */
export async function* readAvro(bytes: ByteQueue): AsyncGenerator<unknown> {
  const { decoder, codec, sync, bytes: header } = headerOf(await bytes.peek(MAX_HEADER_BYTES));
  bytes.skip(header.length + SYNC_LENGTH);
  if ((await bytes.peek(1)).length === 0)
    throw new Error("it holds no alert, and may be cut off; download it again");
  for (let head = await bytes.peek(20); head.length > 0; head = await bytes.peek(20)) {
    const count = decodeLong(head, 0);
    const length = count && decodeLong(head, count.offset);
    if (!count || !length) throw new Error(CUT_OFF);
    if (Number(length.value) > MAX_PACKET_BYTES) throw new Error(OVER_LIMIT);

    const end = length.offset + Number(length.value);
    const framed = await bytes.peek(end + SYNC_LENGTH);
    if (framed.length < end + SYNC_LENGTH) throw new Error(CUT_OFF);
    if (end < length.offset || !sync.equals(framed.subarray(end, end + SYNC_LENGTH)))
      throw damaged("bad block marker");
    bytes.skip(end + SYNC_LENGTH);
    const block = decompress(codec, framed.subarray(length.offset, end));
    // A record that fills its block need not be decoded to find its end.
    if (Number(count.value) === 1) yield new LazyRecord(block, decoder);
    else yield* decodeBlock(block, Number(count.value), decoder);
  }
}

interface Header {
  /** All of it but the marker that ends each block, which differs from file to file. */
  bytes: Buffer;
  decoder: PacketDecoder;
  codec: string;
}

/** Comparing a header with an earlier one is ten times quicker than decoding it. */
const headers: Header[] = [];

function decodeHeader(head: Buffer): Header {
  const decoded = orDamaged(() => decodeMeta(head, AVRO_MAGIC.length));
  if (!decoded) throw new Error(CUT_OFF);
  const meta = metaSchema.safeParse(decoded.value).data;
  if (!meta) throw damaged("no schema");
  const header = {
    bytes: Buffer.from(head.subarray(0, decoded.offset)),
    decoder: orDamaged(() => decoderFor(meta["avro.schema"].toString())),
    codec: meta["avro.codec"]?.toString() ?? "null",
  };
  headers.unshift(header);
  headers.splice(MOST_REMEMBERED);
  return header;
}

function headerOf(head: Buffer): Header & { sync: Buffer } {
  const header =
    headers.find(({ bytes }) => bytes.length <= head.length && bytes.compare(head, 0, bytes.length) === 0) ??
    decodeHeader(head);
  const { bytes, decoder, codec } = header;
  if (bytes.length + SYNC_LENGTH > head.length) throw new Error(CUT_OFF);
  return { bytes, decoder, codec, sync: head.subarray(bytes.length, bytes.length + SYNC_LENGTH) };
}

export function decoderFor(schema: string): PacketDecoder {
  const known = compiled.find((entry) => entry.schema === schema);
  if (known) return known;
  const decoder = packetDecoder(schema);
  compiled.unshift(decoder);
  compiled.splice(MOST_REMEMBERED);
  return decoder;
}

const WITHIN_LIMIT = { maxOutputLength: MAX_PACKET_BYTES };
const CODECS = new Map<string, (block: Buffer) => Buffer>(
  Object.entries({
    null: (block: Buffer) => block,
    deflate: (block: Buffer) => inflateRawSync(block, WITHIN_LIMIT),
    zstandard: (block: Buffer) => zstdDecompressSync(block, WITHIN_LIMIT),
    snappy(block: Buffer) {
      const plain = snappy.uncompress(block.subarray(0, -4), MAX_PACKET_BYTES);
      if (crc32(plain) !== block.readUInt32BE(block.length - 4)) throw new Error("wrong checksum");
      return plain;
    },
  }),
);

function decompress(codec: string, block: Buffer): Buffer {
  const unpack = CODECS.get(codec);
  if (!unpack) {
    throw new Error(
      `it uses the Avro codec ${JSON.stringify(codec.slice(0, 20))}; save it with one of ${[...CODECS.keys()].join(", ")}`,
    );
  }
  try {
    return unpack(block);
  } catch (cause) {
    throw /too big|larger than/.test(messageOf(cause)) ? new Error(OVER_LIMIT) : damaged(cause);
  }
}

function* decodeBlock(block: Buffer, count: number, decoder: PacketDecoder): Generator<LazyRecord> {
  let offset = 0;
  for (let index = 0; index < count; index++) {
    const record = orDamaged(() => decoder(block, offset));
    if (!record || record.offset <= offset) throw damaged("a record runs past its block");
    yield new LazyRecord(block.subarray(offset, record.offset), decoder, record.value);
    offset = record.offset;
  }
  if (offset !== block.length) throw damaged("a block does not end with its last record");
}
