import { type ModelSettings, type Prompt, ProviderError, type Reply } from "@aab/core";
import type { ResponseCreateParamsNonStreaming } from "openai/resources/responses/responses";
import * as z from "zod";
import type { Adapter } from "./adapter.ts";
import { openAiClient } from "./openai-client.ts";
import { dataUrl, joined, readBody, tokenCount } from "./shared.ts";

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
      input_tokens_details: z.object({ cached_tokens: tokenCount }).nullish(),
      output_tokens: tokenCount,
      output_tokens_details: z.object({ reasoning_tokens: tokenCount }).nullish(),
    })
    .nullish(),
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
    ...(maxTokens !== null && { max_output_tokens: maxTokens }),
    ...(temperature !== null && { temperature }),
    ...(reasoning !== null && { reasoning: { effort: reasoning === "on" ? "medium" : reasoning } }),
    store: false,
  };
}

export function responsesReply(body: unknown): Reply {
  const { model, status, incomplete_details, output, usage } = readBody(responseSchema, body);
  if (status !== "completed" && status !== "incomplete") {
    throw new ProviderError("transient", `The response ended as ${JSON.stringify(status.slice(0, 40))}.`);
  }
  const said = output.flatMap((item) => (item.type === "message" ? (item.content ?? []) : []));
  const thought = output.flatMap((item) =>
    item.type === "reasoning" ? [...(item.summary ?? []), ...(item.content ?? [])] : [],
  );
  const reason = incomplete_details?.reason ?? status;
  const refused = reason === "content_filter" || said.some(({ type }) => type === "refusal");
  return {
    text: joined(said.map((part) => part.text ?? part.refusal)),
    finish: refused ? "refused" : status === "incomplete" ? "truncated" : "complete",
    finishReason: reason,
    reasoning:
      joined(
        thought.map((part) => part.text),
        "\n\n",
      ) || null,
    servedModel: model ?? null,
    usage: usage
      ? {
          inputTokens: usage.input_tokens,
          cachedInputTokens: usage.input_tokens_details?.cached_tokens ?? 0,
          cacheWriteTokens: 0,
          outputTokens: usage.output_tokens,
          reasoningTokens: usage.output_tokens_details?.reasoning_tokens ?? 0,
        }
      : null,
  };
}

export const adapter: Adapter = {
  request: responsesRequest,
  connect(settings, { endpoint, transport }) {
    const client = openAiClient(endpoint, transport.fetch, true);
    // `responses.create` sends the same, but first watches every value in the body being serialised.
    return async (prompt, signal) =>
      responsesReply(await client.post("/responses", { body: responsesRequest(settings, prompt), signal }));
  },
};
