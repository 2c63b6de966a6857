import { createHash } from "node:crypto";
import { closeSync, fsyncSync, openSync, readSync, writeFileSync } from "node:fs";

const SCRATCH = Buffer.allocUnsafe(2 ** 16);

/** What a file holds. One that is too large for memory is a function, which makes it a piece at a time. */
export type Content = string | Uint8Array | (() => Iterable<string | Uint8Array>);

const piecesOf = (content: Content): Iterable<string | Uint8Array> =>
  typeof content === "function" ? content() : [content];

export const bytesOf = (content: Content): Buffer =>
  Buffer.concat(Array.from(piecesOf(content), (piece) => Buffer.from(piece)));

/** The content's SHA-256. `visit` sees each piece as it goes by. */
export function hashOf(content: Content, visit?: (piece: string | Uint8Array) => void): string {
  const hash = createHash("sha256");
  for (const piece of piecesOf(content)) {
    hash.update(piece);
    visit?.(piece);
  }
  return hash.digest("hex");
}

/** A file's bytes, in pieces that share one buffer. */
function* bytesIn(path: string, flags: string | number): Generator<Uint8Array> {
  const file = openSync(path, flags);
  try {
    for (let length = readSync(file, SCRATCH); length > 0; length = readSync(file, SCRATCH))
      yield SCRATCH.subarray(0, length);
  } finally {
    closeSync(file);
  }
}

export const hashOfFile = (path: string, flags: string | number = "r"): string =>
  hashOf(() => bytesIn(path, flags));

/** Writes a file where it stands, and returns its SHA-256. */
export function writeContent(path: string, content: Content, { flush = false } = {}): string {
  const file = openSync(path, "w");
  try {
    const hash = hashOf(content, (piece) => writeFileSync(file, piece));
    if (flush) fsyncSync(file);
    return hash;
  } finally {
    closeSync(file);
  }
}
