import { statSync } from "node:fs";
import { MAX_TABLE_BYTES } from "@aab/core";
import { decodeText, explainUnreadable, kindOfFile, readBytes } from "@aab/files";

export function statOf(path: string) {
  try {
    return statSync(path);
  } catch (error) {
    throw explainUnreadable(error, path);
  }
}

export function notATable(path: string, kind: string): Error {
  const remedy = kind.includes("workbook")
    ? "Save it as CSV, with IDs and coordinates formatted as text"
    : /zip|compressed/.test(kind)
      ? "Unpack it first"
      : /web page|pointer/.test(kind)
        ? "Download the table itself"
        : "Give the table as CSV";
  return new Error(`${path} is not a table of text: it is ${kind}. ${remedy}.`);
}

/** Refuses a file whose first bytes, or the text that they decode to, are not a table's. */
export function checkIsText(path: string, bytes: Uint8Array, text: string): void {
  const kind = kindOfFile(bytes);
  if (kind) throw notATable(path, kind);
  const start = text.slice(0, 512);
  if (start.includes("\0"))
    throw new Error(
      `${path} has zero bytes in its text, so it is binary, or UTF-32, or UTF-16 with no byte-order mark. Save it as CSV in UTF-8.`,
    );
  if (/^\s*(\[\s*)?\{\s*"/.test(start)) throw notATable(path, "JSON");
}

/** The text of a table that is read whole. */
export function readTableText(path: string): string {
  const { size } = statOf(path);
  if (size > MAX_TABLE_BYTES)
    throw new Error(
      `${path} is ${Math.ceil(size / 2 ** 20)} MiB, over the limit of 256 MiB for a table that is read whole. Split it, or remove the columns that are not needed.`,
    );
  const bytes = readBytes(path);
  const text = decodeText(bytes);
  checkIsText(path, bytes, text);
  return text;
}
