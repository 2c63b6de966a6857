import type { Prompt, PromptPart, Reply, ToolTurn } from "@aab/core";
import type {
  ResponseCreateParamsNonStreaming,
  ResponseInputItem,
} from "openai/resources/responses/responses";
import * as z from "zod";
import { endedWithCalls, endings } from "../../adapters/ending.ts";
import { openAiClient } from "../../adapters/openai-client.ts";
import { NO_QUIRKS, type Quirks, quirkLearner } from "../../adapters/quirks.ts";
import { dataUrl, joined, paragraphs, readBody, SCHEMA_NAME } from "../../adapters/shared.ts";
import {
  blocksOf,
  callOf,
  imagesAfter,
  imagesOf,
  nameToSend,
  textOf,
  turnInWords,
  withSoundIds,
} from "../../adapters/tool-turns.ts";
import { tokenCount, usageOf } from "../../adapters/usage.ts";
import { jsonObjectIn } from "../../calls/arguments.ts";
import type { Complete, Connection, Settings } from "../../vendor.ts";

const parts = z
  .array(z.looseObject({ type: z.string(), text: z.string().nullish(), refusal: z.string().nullish() }))
  .nullish();

const responseSchema = z.object({
  model: z.string().nullish(),
  status: z.string(),
  incomplete_details: z.object({ reason: z.string().nullish() }).nullish(),
  output: z.array(z.looseObject({ type: z.string(), content: parts, summary: parts })),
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

const contentOf = (part: PromptPart) =>
  part.type === "image"
    ? ({ type: "input_image", image_url: dataUrl(part.png), detail: "auto" } as const)
    : ({ type: "input_text", text: part.text } as const);

function itemsOf(turn: ToolTurn, quirks: Quirks): ResponseInputItem[] {
  const calls = turn.results.map(({ call }) => call).values();
  const said = blocksOf<ResponseInputItem>(turn.reply.turn).map((item) => {
    const call = item.type === "function_call" && calls.next().value;
    if (!call) return item;
    const given = quirks.has("soundArguments") && !jsonObjectIn(call.arguments) ? "{}" : call.arguments;
    return { ...item, call_id: call.id, name: nameToSend(call), arguments: given };
  });
  if (said.length === 0) return [...turnInWords(turn, contentOf)];
  const after = quirks.has("imagesAfterResults") ? imagesAfter(turn.results).map(contentOf) : [];
  const outputs = turn.results.map(
    (result): ResponseInputItem => ({
      type: "function_call_output",
      call_id: result.call.id,
      output:
        after.length === 0 && imagesOf(result).length > 0 ? result.parts.map(contentOf) : textOf(result),
    }),
  );
  return [...said, ...outputs, ...(after.length > 0 ? [{ role: "user" as const, content: after }] : [])];
}

/** The items that can be sent back. The vendor stores nothing, so reasoning without its content is dropped, with the IDs that refer to it. */
function returnable(output: z.output<typeof responseSchema>["output"]): object[] {
  const isLost = (item: (typeof output)[number]) =>
    item.type === "reasoning" && !item.encrypted_content && !item.content?.length;
  return output.some(isLost)
    ? output.filter((item) => !isLost(item)).map(({ id: _id, ...item }) => item)
    : output;
}

export function request(
  settings: Settings,
  prompt: Prompt,
  quirks = NO_QUIRKS,
): ResponseCreateParamsNonStreaming {
  const { model, decoding } = settings;
  const { maxTokens, temperature, reasoning } = decoding;
  return {
    model: model.id,
    input: [
      { role: "system", content: prompt.system },
      { role: "user", content: prompt.user.map(contentOf) },
      ...withSoundIds(prompt.turns).flatMap((turn) => itemsOf(turn, quirks)),
    ],
    // A strict tool may have no optional argument.
    tools: prompt.tools?.map((tool) => ({ type: "function", ...tool, strict: false })),
    // A model that does not reason refuses this.
    include:
      prompt.tools && (reasoning !== null || settings.family?.isOpenAiReasoner)
        ? ["reasoning.encrypted_content"]
        : undefined,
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
  const calledOther = output.some(({ type }) => type.endsWith("_call") && type !== "function_call");
  const refused = said.some(({ type }) => type === "refusal");
  const made = {
    text: joined(said.map((part) => part.text ?? part.refusal)),
    finishReason: reason,
    reasoning: paragraphs(thought.map((part) => part.text)),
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
  };
  const calls = output
    .filter(({ type }) => type === "function_call")
    .map((item) => callOf(item.call_id, item.name, item.arguments));
  const ending = refused ? "refused" : calledOther ? "transient" : ENDINGS.get(reason);
  return endedWithCalls(ending, made, calls, () => returnable(output));
}

export function connect(settings: Settings, { endpoint, transport }: Connection): Complete {
  const post = transport.poster(openAiClient(endpoint, transport.fetch, true), "/responses");
  const send = quirkLearner();
  return (prompt, signal) =>
    send(
      (quirks) => request(settings, prompt, quirks),
      (body) => post(body, signal),
    ).then(responsesReply);
}
