import { MAX_PACKET_BYTES, MAX_TABLE_BYTES, parseJson } from "@aab/core";
import { decodeText } from "@aab/files";
import { OVER_LIMIT } from "../packet-fault.ts";
import type { ByteQueue } from "./byte-queue.ts";

export const isJson = (head: Buffer) => /^\s*[[{]/.test(decodeText(head.subarray(0, 512)));

/** A string, which is left alone; a word that Python writes for a float; or an integer that a double may not hold. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|NaN|-?Infinity|(?<![\d.eE+-])\d{16,}(?![\d.eE])/g;

/** The name of a union's branch, under which Avro's own JSON form puts each value. MongoDB does so with a 64-bit one. */
const BRANCH = /^(\$numberLong|int|long|float|double|string|boolean|bytes|array|\w+(\.\w+)+)$/;

function withoutBranches(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutBranches);
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, inner]) => [key, withoutBranches(inner)] as const);
  const [only, other] = entries;
  return only && !other && BRANCH.test(only[0]) ? only[1] : Object.fromEntries(entries);
}

/** The packets in a document: one, or a list. 64-bit IDs become text, and so stay exact. */
function packetsOf(text: string): unknown[] {
  const strict = text.replace(TOKEN, (token) =>
    token[0] === '"' ? token : /^\d/.test(token) ? `"${token}"` : "null",
  );
  const document = withoutBranches(parseJson(strict, "it"));
  return Array.isArray(document) ? document : [document];
}

/** One alert, a list of alerts, or one after another. A file with an alert on each line is streamed. */
export async function* readJsonAlerts(bytes: ByteQueue): AsyncGenerator<unknown> {
  const firstLine = (await bytes.peekLine(MAX_PACKET_BYTES))?.toString().trim() ?? "";
  if (!/^\{.*\}$/.test(firstLine)) {
    const text = decodeText(await bytes.all(MAX_TABLE_BYTES));
    // Inside a document, a comma comes between two objects. A string holds no line end.
    for (const document of text.split(/(?<=\})[ \t]*[\r\n]\s*(?=\{)/)) yield* packetsOrError(document);
    return;
  }
  while ((await bytes.peek(1)).length > 0) {
    const line = await bytes.peekLine(MAX_PACKET_BYTES);
    if (!line) throw new Error(OVER_LIMIT);
    bytes.skip(line.length);
    yield* packetsOrError(line.toString());
  }
}

function packetsOrError(text: string): unknown[] {
  try {
    return text.trim() === "" ? [] : packetsOf(text.trim());
  } catch (error) {
    return [error];
  }
}
