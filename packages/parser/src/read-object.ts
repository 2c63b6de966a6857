import { jsonrepair } from "jsonrepair";
import { endsString } from "./find-objects.ts";

export type JsonObject = Record<string, unknown>;

/** Mending can take quadratic time. Real answers are a few thousand characters. */
const MAX_MENDED_LENGTH = 32_768;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Parses text whose braces are known to close, so mending never completes a cut-off object. */
export function readObject(text: string): { object: JsonObject; mended: boolean } | null {
  const strict = attempt(() => JSON.parse(text));
  if (isObject(strict)) return { object: strict, mended: false };
  if (text.length > MAX_MENDED_LENGTH) return null;
  const mended = attempt(() => JSON.parse(jsonrepair(escapeInnerQuotes(text))));
  return isObject(mended) ? { object: mended, mended: true } : null;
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
