import * as z from "zod";
import type { BatchApi } from "./batch.ts";
import type { ModelSettings } from "./model.ts";

export type PromptPart = { type: "image"; png: Uint8Array } | { type: "text"; text: string };

/** A system message and one user turn. The alert's own image and text come last. */
export interface Prompt {
  system: string;
  user: PromptPart[];
  /** How many of the first parts are labelled examples. They are the same for every alert, and so worth caching. */
  exampleParts?: number;
}

const tokens = z.int().nonnegative();

export const usageSchema = z.object({
  /** All input, the cached and cache-written tokens included. */
  inputTokens: tokens,
  cachedInputTokens: tokens.default(0),
  cacheWriteTokens: tokens.default(0),
  /** All output, reasoning included. */
  outputTokens: tokens,
  reasoningTokens: tokens.default(0),
});
export type Usage = z.output<typeof usageSchema>;

export const replySchema = z.object({
  text: z.string(),
  finish: z.enum(["complete", "truncated", "refused"]).default("complete"),
  /** The vendor's own word for how the reply ended. */
  finishReason: z.string().nullable().default(null),
  /** Reasoning that the server returned apart from the text. */
  reasoning: z.string().nullable().default(null),
  servedModel: z.string().nullable().default(null),
  usage: usageSchema.nullable().default(null),
});
/** What a provider returns. Only `text` is required. */
export type ModelReply = z.input<typeof replySchema>;
export type Reply = z.output<typeof replySchema>;

export interface Provider {
  /** The host that is asked, when it is not the vendor's own. It is kept in the run's record. */
  readonly host?: string | null;
  /**
   * Makes one attempt; the runner owns retries and deadlines. Refusals and cut-off
   * text resolve as replies. Transport and API failures reject with `ProviderError`.
   */
  complete(prompt: Prompt, signal: AbortSignal): Promise<ModelReply>;
  /** Needed only for `--batch`. */
  batchApi?: (() => BatchApi) | undefined;
}

export interface ProviderOptions extends ModelSettings {
  baseUrl?: string | undefined;
}

/** What `--provider MODULE` must export. */
export interface ProviderModule {
  createProvider(options: ProviderOptions): Provider | Promise<Provider>;
}

/**
 * - `transient`: try again.
 * - `rate-limit`: try again, and send less.
 * - `request`: this request cannot succeed, but others may.
 * - `fatal`: no request can succeed, so stop the run.
 */
export const FAILURE_KINDS = ["transient", "rate-limit", "request", "fatal"] as const;
export type FailureKind = (typeof FAILURE_KINDS)[number];

/** The runner reads `kind` and `retryAfterMs` off any error, so a provider need not import this class. */
export class ProviderError extends Error {
  override readonly name = "ProviderError";
  readonly kind: FailureKind;
  readonly retryAfterMs: number | undefined;

  constructor(kind: FailureKind, message: string, retryAfterMs?: number) {
    super(message);
    this.kind = kind;
    this.retryAfterMs = retryAfterMs;
  }
}
