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

/** The marks that models put around thinking which they leave in their text. */
export const THINKING_OPENS =
  /<(?:think|thinking|thought|reasoning)(?:\s+\w+=[^<>\n]{0,80})?>|\[THINK\]|◁think▷/gi;
export const THINKING_CLOSES = /<\/(?:think|thinking|thought|reasoning)>|\[\/THINK\]|◁\/think▷/gi;

/** Where the last thinking in a text ends, or -1. */
export function endOfThinking(text: string): number {
  let end = -1;
  for (const { index, 0: mark } of text.matchAll(THINKING_CLOSES)) end = index + mark.length;
  return end;
}

/** A finished reply that a schema held is one object and nothing more. Some servers allow a fence. */
export function breaksSchema({ text, reasoning, finish }: Reply): boolean {
  const whole = text.trim() || (reasoning ?? "");
  const isObject = (said: string) => /^(```\w*\s*)?\{/.test(said) && /\}\s*(```)?$/.test(said.slice(-200));
  return (
    finish === "complete" && ![whole, whole.slice(endOfThinking(whole))].some((said) => isObject(said.trim()))
  );
}
