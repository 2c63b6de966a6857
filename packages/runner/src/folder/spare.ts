import { closeSync, ftruncateSync, openSync, rmSync, writeFileSync, writeSync } from "node:fs";
import { messageOf } from "@aab/core";
import { errorCode } from "@aab/files";

/** Disk space claimed beforehand. If the disk fills, the replies still in flight overwrite it. */
export class Spare {
  readonly #path: string;
  #file: number | undefined;
  #used = 0;

  constructor(path: string) {
    this.#path = path;
  }

  reserve(bytes: number): void {
    if (this.#used > 0) return;
    this.close();
    this.#file = openSync(this.#path, "w");
    try {
      writeFileSync(this.#file, Buffer.alloc(bytes, " "));
    } catch (error) {
      // Under a limit on file size, the spare is as large as it can be.
      if (errorCode(error) === "EFBIG") return;
      throw new Error(
        `The disk has no room for replies (${messageOf(error)}). Free at least ${Math.ceil(bytes / 1e6)} MB.`,
      );
    }
  }

  /** False if there is no room here either. */
  keep(row: object): boolean {
    const line = Buffer.from(`${JSON.stringify(row)}\n`);
    try {
      this.#file ??= openSync(this.#path, "w");
      if (writeSync(this.#file, line, 0, line.length, this.#used) < line.length) throw new Error("no room");
      this.#used += line.length;
      return true;
    } catch {
      if (this.#file !== undefined) ftruncateSync(this.#file, this.#used);
      return false;
    }
  }

  close(): void {
    if (this.#file === undefined) return;
    closeSync(this.#file);
    this.#file = undefined;
    if (this.#used === 0) rmSync(this.#path, { force: true });
  }
}
