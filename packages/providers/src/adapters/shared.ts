import { messageOf, ProviderError, validate } from "@aab/core";
import type * as z from "zod";

/** The longest delay a timer takes. Deadlines are the runner's, and Anthropic's SDK refuses large caps without one. */
export const NO_SDK_TIMEOUT = 2 ** 31 - 1;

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

/** The SDKs pass on whatever a 200 holds, even an HTML page. */
export function readBody<Schema extends z.ZodType>(schema: Schema, body: unknown): z.output<Schema> {
  try {
    return validate(schema, body, "The server's answer is not a reply");
  } catch (error) {
    throw new ProviderError("transient", messageOf(error));
  }
}
