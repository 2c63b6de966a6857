// A table's bytes, out of any gzip or zip.
import { createReadStream, type Stats, statSync } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { crc32, createGunzip } from "node:zlib";
import { MAX_TABLE_BYTES, messageOf, someOf } from "@aab/core";
import { decodeText, errorCode, explainUnreadable, kindOfFile } from "@aab/files";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

export interface TableFile {
  path: string;
  /** The path again, or all that came from a pipe, which can be read only once. */
  source: string | Buffer;
  packing: "gzip" | "zip" | undefined;
  /** By its first bytes once unpacked, whatever it is called. */
  format: "text" | "json" | "parquet" | "fits" | "votable";
}
type Packed = Omit<TableFile, "format">;

const PIECE_BYTES = 2 ** 16;
const START_BYTES = 4096;

export function damaged(path: string, cause: unknown): Error {
  return new Error(`${path} is cut off or damaged (${messageOf(cause)}). Download it again.`);
}

export function notATable(path: string, kind: string): Error {
  const remedy = kind.includes("workbook")
    ? "Save it as CSV, with IDs and coordinates formatted as text"
    : /zip|compressed|Parquet/.test(kind)
      ? "Unpack it first"
      : /web page|pointer/.test(kind)
        ? "Download the table itself"
        : "Give the table as CSV, FITS or a VOTable";
  return new Error(`${path} is not a table that can be read: it is ${kind}. ${remedy}.`);
}

export function checkFitsInMemory(path: string, size: number): void {
  if (size > MAX_TABLE_BYTES)
    throw new Error(
      `${path} is over the limit of 256 MiB for a table that is read whole. Split it, or remove the columns that are not needed. A catalogue of any size can be read from a file, though not from a pipe.`,
    );
}

async function* unzipped({ path, source }: Packed): AsyncGenerator<Buffer> {
  const { default: yauzl } = await import("yauzl");
  const orDamaged = (cause: unknown) => Promise.reject(damaged(path, cause));
  const zip = await (typeof source === "string"
    ? yauzl.openPromise(source, { autoClose: false })
    : yauzl.fromBufferPromise(source)
  ).catch(orDamaged);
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

function* piecesOf(bytes: Buffer): Generator<Buffer> {
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) yield bytes.subarray(at, at + PIECE_BYTES);
}

export async function* bytesOf(file: Packed): AsyncGenerator<Buffer> {
  const { path, source, packing } = file;
  if (packing === "zip") return yield* unzipped(file);
  const stored = typeof source === "string" ? createReadStream(source) : Readable.from(piecesOf(source));
  try {
    // An error reaches the reader through the last stream.
    yield* packing ? pipeline(stored, createGunzip({ chunkSize: PIECE_BYTES }), () => {}) : stored;
  } catch (error) {
    throw String(errorCode(error)).startsWith("Z_") ? damaged(path, error) : explainUnreadable(error, path);
  }
}

/** A file's text, a piece at a time, with every line end as \n. */
export async function* textOf(file: TableFile): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let endedInReturn = false;
  for await (const bytes of bytesOf(file)) {
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? "utf-8");
    const text = decoder.decode(bytes, { stream: true });
    const own = endedInReturn ? text.replace(/^\n/, "") : text;
    yield own.includes("\r") ? own.replace(/\r\n?/g, "\n") : own;
    endedInReturn = text.endsWith("\r");
  }
}

/** All of a file's bytes, or at least its first `enough`. */
async function gather(file: Packed, enough = Number.POSITIVE_INFINITY): Promise<Buffer> {
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of bytesOf(file)) {
    pieces.push(piece);
    size += piece.length;
    checkFitsInMemory(file.path, size);
    if (size >= enough) break;
  }
  return Buffer.concat(pieces);
}

export const wholeTextOf = async (file: TableFile) => decodeText(await gather(file));

function formatOf({ path, packing }: Packed, bytes: Buffer): TableFile["format"] {
  const start = decodeText(bytes.subarray(0, START_BYTES));
  if (start.startsWith("PAR1") && start.charCodeAt(4) < 32 && !packing) return "parquet";
  if (start.startsWith("SIMPLE  =")) return "fits";
  if (/^\s*<(\?xml|!--|(!DOCTYPE\s+|\w+:)?VOTABLE)/.test(start)) return "votable";
  const kind = kindOfFile(bytes);
  if (kind) throw notATable(path, kind);
  if (start.slice(0, 512).includes("\0"))
    throw new Error(
      `${path} has zero bytes in its text, so it is binary, or UTF-32, or UTF-16 with no byte-order mark. Save it as CSV in UTF-8.`,
    );
  return /^\s*(\[\s*)?\{\s*"/.test(start) ? "json" : "text";
}

/** `isReadWhole` refuses at once a file that is too large for that. */
export async function openFile(path: string, { isReadWhole = false } = {}): Promise<TableFile> {
  const file: Packed = { path, source: path, packing: undefined };
  let stat: Stats;
  try {
    stat = statSync(path);
  } catch (error) {
    throw explainUnreadable(error, path);
  }
  if (isReadWhole) checkFitsInMemory(path, stat.size);
  if (!stat.isFile()) file.source = await gather(file);
  const stored = await gather(file, START_BYTES);
  const magic = stored.toString("latin1", 0, 4);
  file.packing = magic.startsWith("\x1f\x8b") ? "gzip" : magic === "PK\x03\x04" ? "zip" : undefined;
  return { ...file, format: formatOf(file, file.packing ? await gather(file, START_BYTES) : stored) };
}
