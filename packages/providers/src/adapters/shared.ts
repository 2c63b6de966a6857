import { messageOf, ProviderError, validate } from "@aab/core";
import type * as z from "zod";

/** Retries and deadlines are the runner's. Anthropic's SDK refuses large caps without a timeout, so it is the longest that a timer takes. */
export const SDK_OPTIONS = { maxRetries: 0, timeout: 2 ** 31 - 1, logLevel: "off" } as const;

/** An SDK sends the headers that `variable` lists to any base URL. These cancel them, and keep our key. */
export function headersCancelling(variable: string, key: string): Record<string, string | null> {
  const names = (process.env[variable] ?? "").split("\n").flatMap((line) => line.split(":")[0]?.trim() || []);
  return { ...Object.fromEntries(names.map((name) => [name, null])), authorization: `Bearer ${key}` };
}

export const SCHEMA_NAME = "answer";

export function base64(png: Uint8Array): string {
  return Buffer.from(png.buffer, png.byteOffset, png.length).toString("base64");
}

export function dataUrl(png: Uint8Array): string {
  return `data:image/png;base64,${base64(png)}`;
}

export function joined(texts: readonly (string | null | undefined)[], separator = ""): string {
  return texts.filter(Boolean).join(separator);
}

export const paragraphs = (texts: readonly (string | null | undefined)[]) => joined(texts, "\n\n") || null;

/** The SDKs pass on whatever a 200 holds, even an HTML page. */
export function readBody<Schema extends z.ZodType>(schema: Schema, body: unknown): z.output<Schema> {
  try {
    return validate(schema, body, "The server's answer is not a reply");
  } catch (error) {
    throw new ProviderError("transient", messageOf(error));
  }
}
