import {
  closeSync,
  fdatasync,
  fdatasyncSync,
  ftruncateSync,
  openSync,
  readSync,
  rmSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { join } from "node:path";
import { messageOf } from "@aab/core";
import { errorCode } from "@aab/core/files";
import { REPLIES_FILE, SPARE_FILE, type StoredReply, storedReplySchema, taskKey } from "./format.ts";
import { readLog } from "./read-log.ts";

const SYNC_INTERVAL_MS = 1000;

/**
 * Appends replies with one system call each, so a reply that has arrived survives kill -9. If the disk
 * fills, those still in flight overwrite a spare file whose space was claimed beforehand.
 */
export class ReplyLog {
  readonly answered = new Set<string>();
  spentUsd = 0;
  /** Replies whose cost is unknown. */
  unpriced = 0;
  mostInputTokens = 0;
  /** Why replies can no longer be appended. Nothing more should be bought once this is set. */
  fault: string | null = null;

  readonly #path: string;
  readonly #sparePath: string;
  readonly #file: number;
  #spare: number | undefined;
  #spareUsed = 0;
  #syncing: Promise<unknown> = Promise.resolve();
  #syncedAt = Date.now();

  constructor(dir: string) {
    this.#path = join(dir, REPLIES_FILE);
    this.#sparePath = join(dir, SPARE_FILE);
    const { wholeBytes, torn } = readLog(this.#path, storedReplySchema, (reply) => this.#count(reply));
    this.#file = openSync(this.#path, "a+");
    if (torn) ftruncateSync(this.#file, wholeBytes);
    const lastByte = Buffer.from("\n");
    if (wholeBytes > 0) readSync(this.#file, lastByte, 0, 1, wholeBytes - 1);
    if (lastByte.toString() !== "\n") writeFileSync(this.#file, "\n");

    // Flushed, because the spare's copy is deleted next.
    readLog(this.#sparePath, storedReplySchema, (reply) => {
      if (!this.#count(reply)) return;
      writeFileSync(this.#file, `${JSON.stringify(reply)}\n`);
      fdatasyncSync(this.#file);
    });
    rmSync(this.#sparePath, { force: true });
  }

  /** Claims space for the replies that can be in flight at once. */
  reserve(bytes: number): void {
    if (this.fault !== null) return;
    if (this.#spare !== undefined) closeSync(this.#spare);
    this.#spare = openSync(this.#sparePath, "w");
    try {
      writeFileSync(this.#spare, Buffer.alloc(bytes, " "));
    } catch (error) {
      // Under a limit on file size, the spare is as large as it can be.
      if (errorCode(error) === "EFBIG") return;
      throw new Error(
        `The disk has no room for replies (${messageOf(error)}). Free at least ${Math.ceil(bytes / 1e6)} MB.`,
      );
    }
  }

  /** Returns false if the request already has a reply. */
  append(reply: StoredReply): boolean {
    if (!this.#count(reply)) return false;
    const line = Buffer.from(`${JSON.stringify(reply)}\n`);
    if (this.fault === null) {
      try {
        writeFileSync(this.#file, line);
        this.#syncSometimes();
        return true;
      } catch (error) {
        this.fault = `Cannot write ${this.#path} (${messageOf(error)}). Free some disk space.`;
      }
    }
    this.#keepInSpare(line);
    return true;
  }

  async flush(): Promise<void> {
    await this.#syncing;
    if (this.fault === null) fdatasyncSync(this.#file);
  }

  async close(): Promise<void> {
    await this.flush();
    closeSync(this.#file);
    if (this.#spare === undefined) return;
    closeSync(this.#spare);
    if (this.#spareUsed === 0) rmSync(this.#sparePath, { force: true });
  }

  #count(reply: StoredReply): boolean {
    if (this.answered.has(taskKey(reply))) return false;
    this.answered.add(taskKey(reply));
    this.spentUsd += reply.costUsd ?? 0;
    if (reply.costUsd === null) this.unpriced++;
    this.mostInputTokens = Math.max(this.mostInputTokens, reply.usage?.inputTokens ?? 0);
    return true;
  }

  #keepInSpare(line: Buffer): void {
    try {
      this.#spare ??= openSync(this.#sparePath, "w");
      if (writeSync(this.#spare, line, 0, line.length, this.#spareUsed) < line.length)
        throw new Error("no room");
      this.#spareUsed += line.length;
    } catch {
      // The terminal is the last place left.
      if (this.#spare !== undefined) ftruncateSync(this.#spare, this.#spareUsed);
      process.stderr.write(`\nThis reply could not be saved. Add it to ${this.#path}:\n${line}`);
    }
  }

  /** Bounds what a power cut can take, without waiting for the disk on every reply. */
  #syncSometimes(): void {
    if (Date.now() - this.#syncedAt < SYNC_INTERVAL_MS) return;
    this.#syncedAt = Date.now();
    this.#syncing = this.#syncing.then(() => new Promise((done) => fdatasync(this.#file, done)));
  }
}
