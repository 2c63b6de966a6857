// What the packages that keep folders share. It is apart from the index, which needs no Node API.
import { hash } from "node:crypto";
import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import * as z from "zod";
import { messageOf, parseJson, validate } from "./validate.ts";

/** A proportion, as audits and reviews store one. */
export const shareSchema = z.object({
  k: z.int(),
  n: z.int(),
  value: z.number().nullable(),
  se: z.number().nullable(),
  ci95: z.tuple([z.number(), z.number()]).nullable(),
});

export function sha256(data: string | Uint8Array): string {
  return hash("sha256", data);
}

export function errorCode(error: unknown): unknown {
  return error instanceof Error && "code" in error ? error.code : undefined;
}

/** Node's error for a full disk names no file and no remedy. Any other error is returned as it is. */
export function explainFullDisk(error: unknown, path: string): unknown {
  return errorCode(error) === "ENOSPC" || errorCode(error) === "EDQUOT"
    ? new Error(`The disk that holds ${path} is full. Free some space and repeat the command.`, {
        cause: error,
      })
    : error;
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

export function readText(path: string): string {
  return legacyHookDecode(readBytes(path));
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

/** Replaces a file in one step, so that a crash leaves the old one or the new one. */
export function writeWhole(path: string, data: string | Uint8Array): void {
  const draft = `${path}.tmp`;
  try {
    writeFileSync(draft, data, { flush: true });
    renameSync(draft, path);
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
