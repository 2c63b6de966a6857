import { closeSync, openSync, readSync } from "node:fs";
import { parseJson, validate } from "@aab/core";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import type * as z from "zod";
import { explainUnreadable, readText } from "./files.ts";

const CHUNK_BYTES = 2 ** 16;
const [LINE_FEED, CARRIAGE_RETURN] = [0x0a, 0x0d];

export interface LogEnd {
  /** A last line that was cut off while it was being written. */
  torn: { line: number; bytes: Buffer } | null;
  /** The file is UTF-16, as PowerShell saves it. */
  isWide: boolean;
}

/** Where a row stands in its file, in bytes. */
export interface RowPlace {
  start: number;
  length: number;
}

/** A thinking model's replies can outgrow the longest string, so the file is not read whole. */
function* chunksOf(path: string, end: LogEnd, from = 0): Generator<Buffer> {
  const file = openSync(path, "r");
  try {
    for (let isFirst = true, at = from; ; isFirst = false) {
      const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
      const chunk = buffer.subarray(0, readSync(file, buffer, { position: from > 0 ? at : -1 }));
      at += chunk.length;
      if (chunk.length === 0) return;
      end.isWide = isFirst && Boolean(getBOMEncoding(chunk)?.startsWith("utf-16"));
      yield end.isWide ? Buffer.from(readText(path)) : chunk;
      if (end.isWide) return;
    }
  } finally {
    closeSync(file);
  }
}

/** Lines with their ends: a line feed, a carriage return, or both. */
function* linesOf(chunks: Iterable<Buffer>): Generator<Buffer> {
  let started: Buffer[] = [];
  for (const chunk of chunks) {
    let start = 0;
    let nextReturn = chunk.indexOf(CARRIAGE_RETURN);
    let nextFeed = chunk.indexOf(LINE_FEED);
    while (nextReturn >= 0 || nextFeed >= 0) {
      const isBare = nextReturn >= 0 && (nextFeed < 0 || nextReturn < nextFeed - 1);
      const end = (isBare ? nextReturn : nextFeed) + 1;
      const rest = chunk.subarray(start, end);
      yield started.length === 0 ? rest : Buffer.concat([...started, rest]);
      [started, start] = [[], end];
      if (nextReturn >= 0 && nextReturn < end) nextReturn = chunk.indexOf(CARRIAGE_RETURN, end);
      if (nextFeed >= 0 && nextFeed < end) nextFeed = chunk.indexOf(LINE_FEED, end);
    }
    if (start < chunk.length) started.push(chunk.subarray(start));
  }
  if (started.length > 0) yield Buffer.concat(started);
}

/** A UTF-8 file's lines, each with its end, so that their lengths add up to their places in the file. */
export function linesIn(path: string): Generator<Buffer> {
  const end: LogEnd = { torn: null, isWide: false };
  return linesOf(
    chunksOf(path, end).map((chunk) => {
      if (end.isWide) throw new Error(`${path} has been saved as UTF-16. Save it as UTF-8.`);
      return chunk;
    }),
  );
}

/** Tells rows that have lost their line ends from one that a crash cut: their first key opens several objects. */
function holdsSeveralRows(line: string): boolean {
  const opening = /\{\s*"\w+"/.exec(line)?.[0];
  return opening !== undefined && line.indexOf(opening) !== line.lastIndexOf(opening);
}

interface LogOptions {
  /** The byte at which to begin. Lines are counted from there, and the first may be only part of a row. */
  from?: number;
  prepare?: (line: string) => string;
  /** For a log whose rows can be made again: a damaged line is skipped, and this is called. */
  onDamage?: () => void;
}

/** Visits the rows of a JSON Lines file that a crash may have cut. Damage anywhere but the end is an error. A UTF-16 file's rows have no place. */
export function readJsonLog<Schema extends z.ZodType>(
  path: string,
  schema: Schema,
  visit: (row: z.output<Schema>, place: RowPlace | null) => void,
  { prepare = (line) => line, onDamage, from = 0 }: LogOptions = {},
): LogEnd {
  const end: LogEnd = { torn: null, isWide: false };
  let number = 0;
  let start = from;
  let tear: SyntaxError | undefined;
  const damaged = (error: unknown) => {
    if (!onDamage) throw error;
    onDamage();
  };
  try {
    for (const bytes of linesOf(chunksOf(path, end, from))) {
      const where = `${path} line ${++number}`;
      const place = end.isWide ? null : { start, length: bytes.length };
      start += bytes.length;
      const line = bytes.toString().trim();
      if (end.torn && line === "") end.torn.bytes = Buffer.concat([end.torn.bytes, bytes]);
      if (line === "") continue;
      if (tear) damaged(new Error(`${tear.message} Mend that line, or delete it.`));
      tear = undefined;
      end.torn = null;
      let row: z.output<Schema>;
      try {
        row = validate(schema, parseJson(prepare(line), where), where);
      } catch (error) {
        if (!(error instanceof SyntaxError)) damaged(error);
        else if (holdsSeveralRows(line))
          damaged(new Error(`${where} holds several rows. Give each its own line.`));
        else [tear, end.torn] = [error, { line: number, bytes }];
        continue;
      }
      visit(row, place);
    }
  } catch (error) {
    throw error instanceof Error && "syscall" in error ? explainUnreadable(error, path) : error;
  }
  return end;
}

/** Reads JSON Lines that were written whole. */
export function readJsonLines<Schema extends z.ZodType>(path: string, schema: Schema): z.output<Schema>[] {
  const rows: z.output<Schema>[] = [];
  const { torn } = readJsonLog(path, schema, (row) => rows.push(row));
  if (torn) throw new Error(`${path} is cut off in line ${torn.line}. Copy the folder again.`);
  return rows;
}
