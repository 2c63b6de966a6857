import { hash } from "node:crypto";
import {
  chmodSync,
  closeSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { join } from "node:path";
import { compareText, messageOf, parseJson, validate } from "@aab/core";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import * as z from "zod";
import { type Content, writeContent } from "./content.ts";

export function sha256(data: string | Uint8Array): string {
  return hash("sha256", data);
}

export function errorCode(error: unknown): unknown {
  return error instanceof Error && "code" in error ? error.code : undefined;
}

const CANNOT_WRITE: Record<string, (path: string) => string> = {
  ENOSPC: (path) => `The disk that holds ${path} is full. Free some space and repeat the command.`,
  EDQUOT: (path) =>
    `The disk that holds ${path} is full, for your quota. Free some space and repeat the command.`,
  EROFS: (path) => `${path} is on a read-only disk. Choose a place that you can write to.`,
  EACCES: (path) => `You do not have permission to write to ${path}. Choose another place, or allow it.`,
  ENOTDIR: (path) =>
    `${path} cannot be made, since a file stands where it needs a folder. Choose another place.`,
  EFBIG: (path) =>
    `Writing ${path} reached the largest size of file that its disk allows. Choose another place.`,
};

/** Node's error for a place that cannot be written to names no remedy. Any other error is returned as it is. */
export function explainUnwritable(error: unknown, path: string): unknown {
  const message = CANNOT_WRITE[String(errorCode(error)).replace("EPERM", "EACCES")]?.(path);
  return message ? new Error(message, { cause: error }) : error;
}

export function explainUnreadable(error: unknown, path: string): Error {
  if (errorCode(error) === "ENOENT") return new Error(`${path} does not exist. Check the path.`);
  if (errorCode(error) === "EISDIR") return new Error(`${path} is a folder. Name a file.`);
  return new Error(`Cannot read ${path}: ${messageOf(error)}`);
}

export function readBytes(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    throw explainUnreadable(error, path);
  }
}

/** UTF-8, or UTF-16 where a byte-order mark says so. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

export function readText(path: string): string {
  return decodeText(readBytes(path));
}

/** The files under a folder, in name order. Hidden ones, such as macOS's "._" twins, are left out. */
export function* filesUnder(dir: string, visited = new Set<string>()): Generator<string> {
  const real = realpathSync(dir);
  if (visited.has(real)) return;
  visited.add(real);
  for (const entry of readdirSync(dir, { withFileTypes: true }).sort((a, b) => compareText(a.name, b.name))) {
    if (entry.name.startsWith(".")) continue;
    const path = join(dir, entry.name);
    const isFolder = !entry.isFile() && statSync(path, { throwIfNoEntry: false })?.isDirectory();
    if (isFolder) yield* filesUnder(path, visited);
    else yield path;
  }
}

export function readJson<Schema extends z.ZodType>(path: string, schema: Schema): z.output<Schema> {
  return validate(schema, parseJson(readText(path), path), path);
}

/** Reads a file that states its `formatVersion`. One from a later release is named as such. */
export function readVersioned<Schema extends z.ZodType>(
  path: string,
  version: number,
  schema: Schema,
): z.output<Schema> {
  const data = readJson(path, z.looseObject({ formatVersion: z.int().positive() }));
  if (data.formatVersion > version) {
    throw new Error(
      `${path} has format version ${data.formatVersion}, but this aab reads up to version ${version}. Upgrade aab to open it.`,
    );
  }
  return validate(schema, data, path);
}

interface Replacing {
  draft?: string;
  mode?: number | undefined;
  /** Called once the draft is whole, and before it takes the file's place. */
  onDraft?: ((hash: string) => void) | undefined;
}

/** Replaces a file in one step, so that a crash leaves the old one or the new one. Returns its SHA-256. */
export function writeWhole(
  path: string,
  data: Content,
  { draft = `${path}.tmp`, mode, onDraft }: Replacing = {},
): string {
  try {
    const hash = writeContent(draft, data, { flush: true });
    if (mode !== undefined && mode !== statSync(draft).mode) chmodSync(draft, mode);
    onDraft?.(hash);
    renameSync(draft, path);
    return hash;
  } finally {
    rmSync(draft, { force: true });
  }
}

export function writeJson(path: string, value: unknown): void {
  writeWhole(path, `${JSON.stringify(value, null, 2)}\n`);
}

export function writeJsonLines(path: string, rows: readonly unknown[]): void {
  writeWhole(path, rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
}

/** A stretch of a file. It is shorter than `length` if the file ends first. */
export function readPart(path: string, start: number, length: number): Buffer {
  const file = openSync(path, "r");
  try {
    const bytes = Buffer.allocUnsafe(length);
    return bytes.subarray(0, readSync(file, bytes, 0, length, start));
  } finally {
    closeSync(file);
  }
}
