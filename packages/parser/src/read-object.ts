import { jsonrepair } from "jsonrepair";
import { endsString } from "./find-objects.ts";

export type JsonObject = Record<string, unknown>;

/** Real answers are a few thousand characters, with about sixty quotation marks. */
const MAX_MENDED_LENGTH = 32_768;
const MAX_MENDING_STEPS = 4e8;
/** Whatever jsonrepair may take for the start or end of a string. */
const QUOTES = /["'`´‘’“”]|&(?:quot|apos|#)/g;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function readStrictly(text: string): JsonObject | null {
  const value = attempt(() => JSON.parse(text));
  return isObject(value) ? value : null;
}

/** Parses text whose braces are known to close, so mending never completes a cut-off object. */
export function readObject(text: string): { object: JsonObject; mended: boolean } | null {
  const strict = readStrictly(text);
  if (strict) return { object: strict, mended: false };
  if (text.length > MAX_MENDED_LENGTH) return null;
  const escaped = escapeInnerQuotes(text);
  if (mendingSteps(escaped) > MAX_MENDING_STEPS) return null;
  const mended = attempt(() => JSON.parse(jsonrepair(escaped)));
  return isObject(mended) ? { object: mended, mended: true } : null;
}

/** At worst, jsonrepair copies the text once for each pair of quotation marks. */
function mendingSteps(text: string): number {
  const quotes = text.replace(/\\./gs, "").match(QUOTES)?.length ?? 0;
  return quotes ** 2 * text.length;
}

function attempt(read: () => unknown): unknown {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function escapeInnerQuotes(text: string): string {
  let inString = false;
  return text.replace(/\\.|"/gs, (found, at: number) => {
    if (found !== '"') return found;
    if (inString && !endsString(text, at)) return '\\"';
    inString = !inString;
    return found;
  });
}
