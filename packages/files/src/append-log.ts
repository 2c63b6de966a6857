import {
  appendFileSync,
  closeSync,
  existsSync,
  fdatasync,
  fdatasyncSync,
  fstatSync,
  ftruncateSync,
  openSync,
  readSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import type * as z from "zod";
import { readText, writeWhole } from "./files.ts";
import { type LogEnd, type RowPlace, readJsonLog } from "./json-log.ts";

const SYNC_INTERVAL_MS = 1000;

/** Visits the rows of a log, which need not exist yet. */
export function readLog<Schema extends z.ZodType>(
  path: string,
  schema: Schema,
  visit: (row: z.output<Schema>, place: RowPlace | null) => void,
): LogEnd {
  return existsSync(path) ? readJsonLog(path, schema, visit) : { torn: null, isWide: false };
}

/** Readies a log for appending. A torn last line may have been paid for, so it is moved to a file beside it. */
export function mendLog(path: string, { torn, isWide }: LogEnd): void {
  if (isWide) writeWhole(path, readText(path));
  if (!torn) return;
  appendFileSync(`${path}.torn`, Buffer.concat([torn.bytes, Buffer.from("\n")]), { flush: true });
  truncateSync(path, statSync(path).size - torn.bytes.length);
}

/** Appends rows with one system call each, so that a row which was written survives kill -9. */
export class AppendLog {
  readonly path: string;
  #file: number | undefined;
  #bytesBefore = 0;
  #syncing: Promise<unknown> = Promise.resolve();
  #syncedAt = Date.now();

  /** The file is made with its first row. */
  constructor(path: string) {
    this.path = path;
  }

  /** Resolves once the rows are on disk. */
  static async add(path: string, rows: readonly object[]): Promise<void> {
    const log = new AppendLog(path);
    try {
      log.#appendAll(rows);
    } finally {
      await log.close();
    }
  }

  append(row: object): void {
    this.#appendAll([row]);
  }

  #appendAll(rows: readonly object[]): void {
    const file = this.#file ?? this.#open();
    writeFileSync(file, rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
    // Bounds what a power cut can take, without waiting for the disk on every row.
    if (Date.now() - this.#syncedAt < SYNC_INTERVAL_MS) return;
    this.#syncedAt = Date.now();
    this.#syncing = this.#syncing.then(() => new Promise((done) => fdatasync(file, done)));
  }

  flush(): void {
    if (this.#file !== undefined) fdatasyncSync(this.#file);
  }

  /** With `undo`, the file is left as it was found. */
  async close({ undo = false } = {}): Promise<void> {
    await this.#syncing;
    if (this.#file === undefined) return;
    if (undo) ftruncateSync(this.#file, this.#bytesBefore);
    this.flush();
    closeSync(this.#file);
    this.#file = undefined;
    if (undo && this.#bytesBefore === 0) rmSync(this.path);
  }

  #open(): number {
    const file = openSync(this.path, "a+");
    this.#file = file;
    this.#bytesBefore = fstatSync(file).size;
    const lastByte = Buffer.from("\n");
    if (this.#bytesBefore > 0) readSync(file, lastByte, 0, 1, this.#bytesBefore - 1);
    if (lastByte.toString() !== "\n") writeFileSync(file, "\n");
    return file;
  }
}
