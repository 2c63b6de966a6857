import { closeSync, existsSync, openSync, readSync } from "node:fs";
import { parseJson, validate } from "@aab/core";
import type * as z from "zod";

const CHUNK_BYTES = 2 ** 20;
const NEWLINE = 0x0a;

export interface LogEnd {
  /** The length of the file without a last line that a crash cut off. */
  wholeBytes: number;
  torn: boolean;
}

/** Lines with their ends. A thinking model's replies can outgrow the longest string, so the file is never read whole. */
function* linesOf(path: string): Generator<Buffer> {
  const file = openSync(path, "r");
  try {
    let started: Buffer[] = [];
    for (;;) {
      const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
      const chunk = buffer.subarray(0, readSync(file, buffer));
      if (chunk.length === 0) break;
      let start = 0;
      for (let end = chunk.indexOf(NEWLINE) + 1; end > 0; end = chunk.indexOf(NEWLINE, start) + 1) {
        const rest = chunk.subarray(start, end);
        yield started.length === 0 ? rest : Buffer.concat([...started, rest]);
        started = [];
        start = end;
      }
      if (start < chunk.length) started.push(chunk.subarray(start));
    }
    if (started.length > 0) yield Buffer.concat(started);
  } finally {
    closeSync(file);
  }
}

/** Visits the rows of an append-only file, which need not exist yet. Damage anywhere but the end is an error. */
export function readLog<Schema extends z.ZodType>(
  path: string,
  schema: Schema,
  visit: (row: z.output<Schema>) => void,
): LogEnd {
  let [wholeBytes, number] = [0, 0];
  let cutOff: SyntaxError | undefined;
  for (const bytes of existsSync(path) ? linesOf(path) : []) {
    const where = `${path} line ${++number}`;
    const line = bytes.toString().trim();
    if (line !== "") {
      if (cutOff)
        throw new Error(`${cutOff.message} Mend that line, or delete it to ask for that reply again.`);
      try {
        visit(validate(schema, parseJson(line, where), where));
      } catch (error) {
        if (!(error instanceof SyntaxError)) throw error;
        cutOff = error;
      }
    }
    if (!cutOff) wholeBytes += bytes.length;
  }
  return { wholeBytes, torn: cutOff !== undefined };
}
