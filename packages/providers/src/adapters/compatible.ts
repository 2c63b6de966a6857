import { type ModelSettings, type Prompt, ProviderError, type Reply } from "@aab/core";
import type { ChatCompletionCreateParamsNonStreaming } from "openai/resources/chat/completions";
import * as z from "zod";
import type { Adapter } from "./adapter.ts";
import { openAiClient } from "./openai-client.ts";
import { dataUrl, joined, readBody, tokenCount } from "./shared.ts";

const optionalText = z.string().nullish();
const textParts = z
  .array(z.object({ text: optionalText }))
  .transform((parts) => joined(parts.map(({ text }) => text)));

const choiceSchema = z.object({
  finish_reason: optionalText,
  message: z.object({
    content: z.union([z.string(), textParts]).nullish(),
    refusal: optionalText,
    reasoning: optionalText,
    reasoning_content: optionalText,
  }),
});

const completionSchema = z.object({
  model: optionalText,
  choices: z.tuple([choiceSchema], z.unknown()),
  usage: z
    .object({
      prompt_tokens: tokenCount,
      prompt_tokens_details: z.object({ cached_tokens: tokenCount }).nullish(),
      completion_tokens: tokenCount,
      completion_tokens_details: z.object({ reasoning_tokens: tokenCount }).nullish(),
    })
    .nullish(),
});

function thinkingSwitch({ model, decoding: { reasoning, server } }: ModelSettings): object {
  if (reasoning === null) return {};
  const thinks = reasoning !== "none";
  const effort = thinks && reasoning !== "on" ? reasoning : undefined;
  if (server === "openrouter") return { reasoning: effort ? { effort } : { enabled: thinks } };
  if (server === "ollama" || server === "tinker")
    return reasoning === "on" ? {} : { reasoning_effort: reasoning };
  const key = /kimi/i.test(model.id) ? "thinking" : "enable_thinking";
  return { chat_template_kwargs: { [key]: thinks }, ...(effort && { reasoning_effort: effort }) };
}

function chatRequest(settings: ModelSettings, prompt: Prompt): ChatCompletionCreateParamsNonStreaming {
  const { maxTokens, temperature } = settings.decoding;
  return {
    model: settings.model.id,
    messages: [
      { role: "system", content: prompt.system },
      {
        role: "user",
        content: prompt.user.map((part) =>
          part.type === "image"
            ? { type: "image_url", image_url: { url: dataUrl(part.png) } }
            : { type: "text", text: part.text },
        ),
      },
    ],
    ...(maxTokens !== null && { max_tokens: maxTokens }),
    ...(temperature !== null && { temperature }),
    ...thinkingSwitch(settings),
  };
}

function chatReply(body: unknown): Reply {
  const { model, choices, usage } = readBody(completionSchema, body);
  const { message, finish_reason: reason } = choices[0];
  if (reason === "error" || reason === "abort" || (!reason && !message.content)) {
    throw new ProviderError(
      "transient",
      `The server gave up part way (finish_reason ${reason ?? "absent"}).`,
    );
  }
  return {
    text: message.content || message.refusal || "",
    finish:
      reason === "content_filter" || message.refusal
        ? "refused"
        : reason === "length"
          ? "truncated"
          : "complete",
    finishReason: reason ?? null,
    reasoning: message.reasoning || message.reasoning_content || null,
    servedModel: model ?? null,
    usage: usage
      ? {
          inputTokens: usage.prompt_tokens,
          cachedInputTokens: usage.prompt_tokens_details?.cached_tokens ?? 0,
          cacheWriteTokens: 0,
          outputTokens: usage.completion_tokens,
          reasoningTokens: usage.completion_tokens_details?.reasoning_tokens ?? 0,
        }
      : null,
  };
}

export const adapter: Adapter = {
  request: chatRequest,
  connect(settings, { endpoint, transport }) {
    const client = openAiClient(endpoint, transport.fetch, false);
    return async (prompt, signal) =>
      chatReply(await client.post("/chat/completions", { body: chatRequest(settings, prompt), signal }));
  },
};
