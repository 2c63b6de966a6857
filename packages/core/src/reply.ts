import * as z from "zod";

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
  /** What the server says that it charged, in US dollars. It comes before any price list. */
  costUsd: z.number().nonnegative().nullable().default(null),
});
/** What a provider returns. Only `text` is required. */
export type ModelReply = z.input<typeof replySchema>;
export type Reply = z.output<typeof replySchema>;

/** A model that ends its turn at once still spends a token on that, so a reply with no word and no token is the server's. */
export function isBlank({ text, reasoning, finish, usage }: Reply): boolean {
  if (finish === "refused" || text.trim() !== "" || reasoning?.trim()) return false;
  return usage ? usage.outputTokens === 0 : finish === "complete";
}
