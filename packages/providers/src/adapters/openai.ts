import type { ModelSettings, Prompt, Reply } from "@aab/core";
import type { ResponseCreateParamsNonStreaming } from "openai/resources/responses/responses";
import * as z from "zod";
import type { Adapter } from "./adapter.ts";
import { endedAs, endings } from "./ending.ts";
import { openAiClient } from "./openai-client.ts";
import { dataUrl, joined, readBody, SCHEMA_NAME } from "./shared.ts";
import { tokenCount, usageOf } from "./usage.ts";

const parts = z
  .array(z.object({ type: z.string(), text: z.string().nullish(), refusal: z.string().nullish() }))
  .nullish();

const responseSchema = z.object({
  model: z.string().nullish(),
  status: z.string(),
  incomplete_details: z.object({ reason: z.string().nullish() }).nullish(),
  output: z.array(z.object({ type: z.string(), content: parts, summary: parts })),
  usage: z
    .object({
      input_tokens: tokenCount,
      input_tokens_details: z.object({ cached_tokens: tokenCount, cache_write_tokens: tokenCount }).nullish(),
      output_tokens: tokenCount,
      output_tokens_details: z.object({ reasoning_tokens: tokenCount }).nullish(),
      total_tokens: tokenCount,
    })
    .nullish(),
});

// A response's status, or why it is incomplete.
const ENDINGS = endings({
  complete: ["completed"],
  truncated: ["max_output_tokens", "incomplete"],
  refused: ["content_filter"],
  transient: [
    "failed",
    "cancelled",
    "queued",
    "in_progress",
    "max_messages",
    "steered",
    "reasoning_deadline_exceeded",
  ],
});

function responsesRequest(
  { model, decoding }: ModelSettings,
  prompt: Prompt,
): ResponseCreateParamsNonStreaming {
  const { maxTokens, temperature, reasoning } = decoding;
  return {
    model: model.id,
    input: [
      { role: "system", content: prompt.system },
      {
        role: "user",
        content: prompt.user.map((part) =>
          part.type === "image"
            ? { type: "input_image", image_url: dataUrl(part.png), detail: "auto" }
            : { type: "input_text", text: part.text },
        ),
      },
    ],
    max_output_tokens: maxTokens ?? undefined,
    temperature: temperature ?? undefined,
    reasoning: reasoning === null ? undefined : { effort: reasoning === "on" ? "medium" : reasoning },
    text: prompt.schema && {
      format: { type: "json_schema", name: SCHEMA_NAME, strict: true, schema: prompt.schema },
    },
    store: false,
  };
}

export function responsesReply(body: unknown): Reply {
  const { model, status, incomplete_details, output, usage } = readBody(responseSchema, body);
  const said = output.flatMap((item) => (item.type === "message" ? (item.content ?? []) : []));
  const thought = output.flatMap((item) =>
    item.type === "reasoning" ? [...(item.summary ?? []), ...(item.content ?? [])] : [],
  );
  const reason = incomplete_details?.reason ?? status;
  const calledTool = output.some(({ type }) => type.endsWith("_call"));
  const refused = said.some(({ type }) => type === "refusal");
  return endedAs(refused ? "refused" : calledTool ? "transient" : ENDINGS.get(reason), {
    text: joined(said.map((part) => part.text ?? part.refusal)),
    finishReason: reason,
    reasoning:
      joined(
        thought.map((part) => part.text),
        "\n\n",
      ) || null,
    servedModel: model || null,
    usage: usageOf({
      input: usage?.input_tokens,
      cached: usage?.input_tokens_details?.cached_tokens,
      cacheWrite: usage?.input_tokens_details?.cache_write_tokens,
      output: usage?.output_tokens,
      reasoning: usage?.output_tokens_details?.reasoning_tokens,
      total: usage?.total_tokens,
    }),
    costUsd: null,
  });
}

export const adapter: Adapter = {
  request: responsesRequest,
  connect(settings, { endpoint, transport }) {
    const post = transport.poster(openAiClient(endpoint, transport.fetch, true), "/responses");
    return async (prompt, signal) => responsesReply(await post(responsesRequest(settings, prompt), signal));
  },
};
