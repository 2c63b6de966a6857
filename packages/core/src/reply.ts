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

const toolCallSchema = z.object({
  /** The server's own, to be sent back with the result. */
  id: z.string().default(""),
  /** Empty for a call that the server could not read. */
  name: z.string(),
  /** JSON as the model wrote it, which may be malformed. */
  arguments: z.string().default("{}"),
});
export type ToolCall = z.output<typeof toolCallSchema>;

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
  /** With any, the model has not answered yet, and waits for their results. */
  toolCalls: z.array(toolCallSchema).optional(),
  /** With tool calls: this turn in the provider's own form, reasoning signatures included, for it to send back. */
  turn: z.json().optional(),
  /** Of a reply that is set aside: the model called a tool, and the server did not report the call. */
  lostCall: z.literal(true).optional(),
});
/** What a provider returns. Only `text` is required. */
export type ModelReply = z.input<typeof replySchema>;
export type Reply = z.output<typeof replySchema>;

/** Stands for reasoning that the server says took place, but does not return. */
export const WITHHELD = "[The server withheld this reasoning.]";

/** A model that ends its turn at once still spends a token on that, so a reply with no word and no token is the server's. */
export function isBlank({ text, reasoning, finish, usage, toolCalls }: Reply): boolean {
  const hasWords =
    text.trim() !== "" || Boolean(toolCalls?.length) || Boolean(reasoning?.replaceAll(WITHHELD, "").trim());
  return finish !== "refused" && !hasWords && !usage?.outputTokens;
}
