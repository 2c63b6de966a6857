import type { ModelSettings, Prompt, Reasoning, Reply } from "@aab/core";
import Anthropic from "@anthropic-ai/sdk";
import * as z from "zod";
import { THINKING_CAP } from "../catalogue.ts";
import type { Endpoint } from "../endpoint.ts";
import type { Adapter } from "./adapter.ts";
import { base64, joined, NO_SDK_TIMEOUT, readBody, tokenCount } from "./shared.ts";

type Request = Anthropic.MessageCreateParamsNonStreaming;

const messageSchema = z.object({
  model: z.string().nullish(),
  stop_reason: z.string(),
  content: z.array(
    z.object({ type: z.string(), text: z.string().nullish(), thinking: z.string().nullish() }),
  ),
  usage: z
    .object({
      input_tokens: tokenCount,
      cache_creation_input_tokens: tokenCount,
      cache_read_input_tokens: tokenCount,
      output_tokens: tokenCount,
      output_tokens_details: z.object({ thinking_tokens: tokenCount }).nullish(),
    })
    .nullish(),
});

// It marks the end of what every request shares. On the last block, which differs, it would never be read back.
const CACHED = { cache_control: { type: "ephemeral" } } as const;
const TRUNCATIONS = ["max_tokens", "model_context_window_exceeded"];

function thinking(reasoning: Reasoning | null): Pick<Request, "thinking" | "output_config"> {
  if (reasoning === null) return {};
  if (reasoning === "none") return { thinking: { type: "disabled" } };
  return {
    thinking: { type: "adaptive", display: "summarized" },
    ...(reasoning !== "on" && { output_config: { effort: reasoning === "minimal" ? "low" : reasoning } }),
  };
}

function messagesRequest({ model, decoding }: ModelSettings, prompt: Prompt): Request {
  return {
    model: model.id,
    max_tokens: decoding.maxTokens ?? THINKING_CAP,
    system: [{ type: "text", text: prompt.system, ...CACHED }],
    messages: [
      {
        role: "user",
        content: prompt.user.map((part, index) =>
          part.type === "image"
            ? { type: "image", source: { type: "base64", media_type: "image/png", data: base64(part.png) } }
            : { type: "text", text: part.text, ...(index + 1 === prompt.exampleParts && CACHED) },
        ),
      },
    ],
    ...thinking(decoding.reasoning),
  };
}

export function messagesReply(body: unknown): Reply {
  const { model, stop_reason: reason, content, usage } = readBody(messageSchema, body);
  return {
    text: joined(content.map((block) => (block.type === "text" ? block.text : null))),
    finish: reason === "refusal" ? "refused" : TRUNCATIONS.includes(reason) ? "truncated" : "complete",
    finishReason: reason,
    reasoning:
      joined(
        content.map((block) => block.thinking),
        "\n\n",
      ) || null,
    servedModel: model ?? null,
    usage: usage
      ? {
          inputTokens: usage.input_tokens + usage.cache_creation_input_tokens + usage.cache_read_input_tokens,
          cachedInputTokens: usage.cache_read_input_tokens,
          cacheWriteTokens: usage.cache_creation_input_tokens,
          outputTokens: usage.output_tokens,
          reasoningTokens: usage.output_tokens_details?.thinking_tokens ?? 0,
        }
      : null,
  };
}

export function anthropicClient({ key, baseUrl }: Endpoint, fetch: typeof globalThis.fetch): Anthropic {
  return new Anthropic({
    apiKey: key,
    baseURL: baseUrl,
    fetch,
    maxRetries: 0,
    timeout: NO_SDK_TIMEOUT,
    logLevel: "off",
  });
}

export const adapter: Adapter = {
  request: messagesRequest,
  connect(settings, { endpoint, transport }) {
    const client = anthropicClient(endpoint, transport.fetch);
    return async (prompt, signal) =>
      messagesReply(await client.messages.create(messagesRequest(settings, prompt), { signal }));
  },
};
