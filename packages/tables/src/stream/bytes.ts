import { createReadStream } from "node:fs";
import { open } from "node:fs/promises";
import { pipeline, type Readable } from "node:stream";
import { crc32, createGunzip } from "node:zlib";
import { messageOf, someOf } from "@aab/core";
import { errorCode, explainUnreadable } from "@aab/files";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { checkIsText, notATable } from "../text.ts";

export type Packing = "plain" | "gzip" | "zip" | "parquet";

const STARTS: [start: string, packing: Packing][] = [
  ["\x1f\x8b", "gzip"],
  ["PK\x03\x04", "zip"],
  ["PAR1", "parquet"],
];

/** How a file is packed, by its first bytes, whatever it is called. */
export async function packingOf(path: string): Promise<Packing> {
  try {
    const file = await open(path);
    const { buffer } = await file.read(Buffer.alloc(4), 0, 4, 0).finally(() => file.close());
    return STARTS.find(([start]) => buffer.toString("latin1").startsWith(start))?.[1] ?? "plain";
  } catch (error) {
    throw explainUnreadable(error, path);
  }
}

function damaged(path: string, cause: unknown): Error {
  return new Error(`${path} is cut off or damaged (${messageOf(cause)}). Download it again.`);
}

async function* unzipped(path: string): AsyncGenerator<Buffer> {
  const { default: yauzl } = await import("yauzl");
  const orDamaged = (cause: unknown) => Promise.reject(damaged(path, cause));
  const zip = await yauzl.openPromise(path, { autoClose: false }).catch(orDamaged);
  try {
    const entries = await Array.fromAsync(zip.eachEntry()).catch(orDamaged);
    if (entries.some(({ fileName }) => /^(xl\/|content\.xml$)/.test(fileName)))
      throw notATable(path, "a spreadsheet's workbook");
    const files = entries.filter(({ fileName }) => !/\/$|(^|\/)(\.|__MACOSX|readme)/i.test(fileName));
    const [entry, another] = files;
    if (!entry || another)
      throw new Error(
        `${path} must hold one table, but holds ${someOf(files.map(({ fileName }) => fileName)) || "none"}. Unpack it, and name the tables.`,
      );
    if (!entry.canDecodeFileData())
      throw new Error(`${path} is encrypted, or compressed in an unusual way. Unpack it first.`);
    let checksum = 0;
    try {
      for await (const chunk of await zip.openReadStreamPromise(entry)) {
        checksum = crc32(chunk, checksum);
        yield chunk;
      }
    } catch (cause) {
      throw damaged(path, cause);
    }
    if (checksum !== entry.crc32) throw damaged(path, "its checksum is wrong");
  } finally {
    zip.close();
  }
}

async function* bytesOf(path: string, packing: Packing): AsyncGenerator<Buffer> {
  if (packing === "zip") return yield* unzipped(path);
  const file = createReadStream(path);
  // An error reaches the reader through the last stream.
  const stream: Readable =
    packing === "gzip" ? pipeline(file, createGunzip({ chunkSize: 2 ** 16 }), () => {}) : file;
  try {
    yield* stream;
  } catch (error) {
    throw String(errorCode(error)).startsWith("Z_") ? damaged(path, error) : explainUnreadable(error, path);
  }
}

/** A file's text, a piece at a time, with every line end as \n. */
export async function* textOf(path: string, packing: Packing): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let endedInReturn = false;
  for await (const bytes of bytesOf(path, packing)) {
    const isFirst = !decoder;
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? "utf-8");
    const text = decoder.decode(bytes, { stream: true });
    if (isFirst) checkIsText(path, bytes, text);
    yield (endedInReturn ? text.replace(/^\n/, "") : text).replace(/\r\n?/g, "\n");
    endedInReturn = text.endsWith("\r");
  }
}
