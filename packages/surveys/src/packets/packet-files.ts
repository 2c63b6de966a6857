import { closeSync, createReadStream, openSync, readSync, statSync } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { MAX_TABLE_BYTES, messageOf } from "@aab/core";
import { errorCode, explainUnreadable, kindOfFile } from "@aab/files";
import { isGzip } from "@aab/imaging";
import type { Alert, Glance } from "../alert.ts";
import { PacketFault } from "../packet-fault.ts";
import { isAvro, readAvro } from "./avro-container.ts";
import { ByteQueue } from "./byte-queue.ts";
import { isConfluent, readConfluent } from "./confluent.ts";
import { isJson, readJsonAlerts } from "./json.ts";
import { type Opener, openStart, openWhole } from "./lazy-record.ts";
import { isParquet, readParquetAlerts } from "./parquet.ts";
import type { SchemaSource } from "./schemas.ts";
import { isTar, TAR_BLOCK, tarMembers } from "./tar.ts";

/** An alert, or what was wrong in its place. One bad packet does not end the reading. */
export type FoundAlert<Read = Alert> =
  { where: string; alert: Read } | { where: string; problem: string; kind?: PacketFault["kind"] };

export interface PacketOptions {
  /** Needed for Confluent's wire format, whose messages name their schema by a number. */
  schemas?: SchemaSource | undefined;
}

export type FileOptions = PacketOptions & { amongOthers?: boolean };

interface Origin<Read> extends PacketOptions {
  open: Opener<Read>;
  where: string;
  /** The archives and compressions around these bytes, innermost last. */
  wrappings: ("gzip" | "tar")[];
  /** The file, when these bytes are all of it. */
  path?: string | undefined;
}

const SMALL_FILE = 2 ** 20;
/** Enough for gzipped packets inside a gzipped tarball. */
const MOST_WRAPPINGS = 3;

const hasEnding = (endings: string) =>
  new RegExp(`(^|[\\\\/])[^.\\\\/][^\\\\/]*\\.(${endings})(\\.gz)?$`, "i");
const PACKET_FILE = hasEnding("avro|parquet|pq|tar|tgz|json|jsonl|ndjson");
const JSON_FILE = hasEnding("json|jsonl|ndjson");

/** Whether a file in a folder or a tarball is worth opening. Its first bytes then say what it is. */
export function isPacketFile(name: string): boolean {
  return PACKET_FILE.test(name);
}

/** Folders of packets hold other JSON too, such as notes and schemas. It is no fault that those are not alerts. */
async function* withoutStrayJson<Read>(
  found: AsyncIterable<FoundAlert<Read>>,
): AsyncGenerator<FoundAlert<Read>> {
  for await (const one of found) {
    const isStray = "problem" in one && one.kind === "no-alert";
    if (!isStray) yield one;
  }
}

/** The alerts in a file of any framing, gzipped or not. Nothing is unpacked to disk. */
export function packetsInFile(path: string, options: FileOptions = {}): AsyncGenerator<FoundAlert> {
  return readFile(path, options, openWhole);
}

/** The same alerts, each decoded only as far as its detection. One that is wanted must be opened before the next is asked for. */
export function glancesInFile(path: string, options: FileOptions = {}): AsyncGenerator<FoundAlert<Glance>> {
  return readFile(path, options, openStart);
}

/** Buffers for small files are used again, since a new one costs more than the read. Decoding copies all that it keeps. */
const spareRooms: Buffer[] = [];

function readInto(room: Buffer, path: string, size: number): Buffer {
  const file = openSync(path, "r");
  try {
    let length = 0;
    for (let got = 1; got > 0 && length < size; length += got)
      got = readSync(file, room, length, size - length, length);
    return room.subarray(0, length);
  } finally {
    closeSync(file);
  }
}

export async function* readFile<Read>(
  path: string,
  { amongOthers = false, schemas }: FileOptions,
  open: Opener<Read>,
): AsyncGenerator<FoundAlert<Read>> {
  const room = spareRooms.pop() ?? Buffer.allocUnsafeSlow(SMALL_FILE);
  try {
    const file = statSync(path);
    // A stream costs more than decoding one packet does.
    const chunks =
      file.isFile() && file.size < SMALL_FILE
        ? [readInto(room, path, file.size)]
        : createReadStream(path, { highWaterMark: SMALL_FILE });
    const found = unwrap(chunks, {
      schemas,
      open,
      where: path,
      wrappings: [],
      path: file.isFile() ? path : undefined,
    });
    yield* amongOthers && JSON_FILE.test(path) ? withoutStrayJson(found) : found;
  } catch (error) {
    yield { where: path, problem: explainUnreadable(error, "it").message };
  } finally {
    spareRooms.push(room);
  }
}

/** The alerts in some bytes, which `where` names. */
export function packetsIn(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  where: string,
  options: PacketOptions = {},
): AsyncGenerator<FoundAlert> {
  return unwrap(chunks, { ...options, open: openWhole, where, wrappings: [] });
}

export async function* unwrap<Read>(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  origin: Origin<Read>,
): AsyncGenerator<FoundAlert<Read>> {
  const { where, wrappings, schemas, open } = origin;
  const bytes = new ByteQueue(chunks);
  let count = 0;
  try {
    const head = await bytes.peek(TAR_BLOCK);
    const mayUnwrap = wrappings.length < MOST_WRAPPINGS;
    if (mayUnwrap && isGzip(head)) {
      const plain = pipeline(Readable.from(bytes.rest()), createGunzip({ chunkSize: 2 ** 18 }), () => {});
      yield* unwrap(plain, { where, schemas, open, wrappings: [...wrappings, "gzip"] });
    } else if (mayUnwrap && isTar(head)) {
      for await (const { name, content } of tarMembers(bytes, wrappings.at(-1) === "gzip")) {
        if (!isPacketFile(name)) continue;
        const member: Origin<Read> = {
          where: `${where} member ${name}`,
          schemas,
          open,
          wrappings: [...wrappings, "tar"],
        };
        const found = unwrap(content, member);
        yield* JSON_FILE.test(name) ? withoutStrayJson(found) : found;
      }
    } else {
      for await (const record of recordsIn(bytes, head, origin))
        yield decoded(record, open, ++count > 1 ? `${where} record ${count}` : where);
      if (count === 0) yield { where, problem: "it holds no alert" };
    }
  } catch (error) {
    yield { where: count > 0 ? `${where} after record ${count}` : where, problem: explain(error) };
  } finally {
    await bytes.close();
  }
}

/** Decoded records. An `Error` among them stands for one that could not be decoded, where the rest still can. */
async function* recordsIn(
  bytes: ByteQueue,
  head: Buffer,
  { schemas, path }: Origin<unknown>,
): AsyncGenerator<unknown> {
  if (head.length === 0) throw new Error("it is empty; download it again");
  if (isAvro(head)) yield* readAvro(bytes);
  else if (isParquet(head)) yield* readParquetAlerts(path ?? (await bytes.all(MAX_TABLE_BYTES)));
  else if (isConfluent(head)) yield* readConfluent(bytes, schemas);
  else if (isJson(head) && !kindOfFile(head)) yield* readJsonAlerts(bytes);
  else {
    const kind = kindOfFile(head);
    const advice = kind && /zip|compressed/.test(kind) ? "; unpack it first" : "";
    if (kind) throw new Error(`it is ${kind}, not a packet in Avro, Parquet or JSON${advice}`);
    throw new Error(
      "it is not JSON, Parquet or an Avro container; if it is a bare Avro record, save it in a container, which holds its schema",
    );
  }
}

function explain(error: unknown): string {
  const message = messageOf(error);
  if (error instanceof Error && "syscall" in error) return explainUnreadable(error, "it").message;
  // tar-stream's errors have no code.
  return String(errorCode(error)).startsWith("Z_") || /^(unexpected end|invalid (tar|header))/i.test(message)
    ? `it is cut off or damaged (${message}); download it again`
    : message;
}

export function decoded<Read>(record: unknown, open: Opener<Read>, where: string): FoundAlert<Read> {
  try {
    if (record instanceof Error) throw record;
    return { where, alert: open(record) };
  } catch (error) {
    return { where, problem: messageOf(error), ...(error instanceof PacketFault && { kind: error.kind }) };
  }
}
