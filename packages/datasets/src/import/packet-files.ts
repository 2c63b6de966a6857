import { createReadStream, readFileSync, statSync } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { MAX_PACKET_BYTES, messageOf } from "@aab/core";
import { errorCode } from "@aab/core/files";
import { isGzip } from "@aab/imaging";
import { readAvro } from "../packets/avro-container.ts";
import { ByteQueue } from "../packets/byte-queue.ts";
import { alertFromPacket } from "../packets/ztf-packet.ts";
import type { Found } from "./found.ts";

const SMALL_FILE = 2 ** 20;
const TAR_HEADER = 512;
/** Enough for gzipped packets inside a gzipped tarball. */
const MOST_WRAPPINGS = 3;

export function isPacketFile(name: string): boolean {
  return /(^|[\\/])[^.\\/][^\\/]*\.(avro|avro\.gz|tar|tar\.gz|tgz)$/i.test(name);
}

/** The alerts in a packet, a many-record file or a tarball, gzipped or not. Nothing is unpacked to disk. */
export async function* packetsInFile(path: string): AsyncGenerator<Found> {
  try {
    const file = statSync(path);
    // A stream costs more than decoding one packet does.
    yield* packetsIn(
      file.isFile() && file.size < SMALL_FILE ? [readFileSync(path)] : createReadStream(path),
      path,
    );
  } catch (error) {
    yield { where: path, problem: messageOf(error) };
  }
}

export async function* packetsIn(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  where: string,
  wrappings = 0,
): AsyncGenerator<Found> {
  const bytes = new ByteQueue(chunks);
  try {
    const head = await bytes.peek(TAR_HEADER);
    const mayUnwrap = wrappings < MOST_WRAPPINGS;
    if (mayUnwrap && isGzip(head))
      yield* packetsIn(
        pipeline(Readable.from(bytes.rest()), createGunzip({ chunkSize: 2 ** 18 }), () => {}),
        where,
        wrappings + 1,
      );
    else if (mayUnwrap && head.toString("latin1", 257, 262) === "ustar")
      yield* packetsInTar(bytes, where, wrappings + 1);
    else yield* records(bytes, where);
  } catch (error) {
    yield { where, problem: explain(error) };
  } finally {
    await bytes.close();
  }
}

function explain(error: unknown): string {
  const message = messageOf(error);
  return String(errorCode(error)).startsWith("Z_") || /unexpected end|invalid (tar|header)/i.test(message)
    ? `it is cut off or damaged (${message}); download it again`
    : message;
}

async function* packetsInTar(bytes: ByteQueue, tarball: string, wrappings: number): AsyncGenerator<Found> {
  const extract = (await import("tar-stream")).default.extract();
  let lastBlock = Buffer.alloc(0);
  async function* watched(): AsyncGenerator<Uint8Array> {
    for await (const chunk of bytes.rest()) {
      lastBlock = Buffer.concat([lastBlock, chunk.subarray(-TAR_HEADER)]).subarray(-TAR_HEADER);
      yield chunk;
    }
  }
  pipeline(Readable.from(watched()), extract, () => {});
  for await (const entry of extract) {
    const { name, type, size = 0 } = entry.header;
    const where = `${tarball} member ${name}`;
    const wanted = type === "file" && isPacketFile(name);
    if (wanted && size <= MAX_PACKET_BYTES) {
      yield* packetsIn(await Array.fromAsync(entry as AsyncIterable<Buffer>), where, wrappings);
      continue;
    }
    if (wanted) yield { where, problem: "it is over the limit of 64 MiB for a packet" };
    entry.resume();
  }
  // A tar ends with blocks of zeros. tar-stream passes one that was cut between two members.
  if (lastBlock.some((byte) => byte !== 0)) throw new Error("unexpected end of the archive");
}

async function* records(bytes: ByteQueue, file: string): AsyncGenerator<Found> {
  let count = 0;
  try {
    for await (const record of readAvro(bytes))
      yield decoded(record, ++count > 1 ? `${file} record ${count}` : file);
    if (count === 0)
      yield { where: file, problem: "it holds no alert, and may be cut off; download it again" };
  } catch (error) {
    yield { where: count > 0 ? `${file} after record ${count}` : file, problem: explain(error) };
  }
}

function decoded(record: unknown, where: string): Found {
  try {
    return { where, alert: alertFromPacket(record) };
  } catch (error) {
    return { where, problem: messageOf(error) };
  }
}
