import { type Prompt, type PromptPart, type Reply, type ToolTurn, WITHHELD } from "@aab/core";
import Anthropic from "@anthropic-ai/sdk";
import * as z from "zod";
import { endedWithCalls, endings } from "../../adapters/ending.ts";
import { NO_QUIRKS, type Quirks, quirkLearner } from "../../adapters/quirks.ts";
import {
  base64,
  headersCancelling,
  joined,
  paragraphs,
  readBody,
  SDK_OPTIONS,
} from "../../adapters/shared.ts";
import {
  blocksOf,
  callOf,
  imagesAfter,
  nameToSend,
  turnInWords,
  withSoundIds,
} from "../../adapters/tool-turns.ts";
import { tokenCount, usageOf } from "../../adapters/usage.ts";
import { jsonObjectIn } from "../../calls/arguments.ts";
import type { Endpoint } from "../../endpoint.ts";
import { THINKING_CAP } from "../../settings.ts";
import type { Complete, Connection, Settings } from "../../vendor.ts";
import { claudeBudget } from "./budget.ts";

type Request = Anthropic.MessageCreateParamsNonStreaming;

const messageSchema = z.object({
  model: z.string().nullish(),
  stop_reason: z.string(),
  content: z.array(
    z.looseObject({ type: z.string(), text: z.string().nullish(), thinking: z.string().nullish() }),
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

// Marks the end of what every request shares. On the last block, which differs, the cache would never be read.
const CACHED = { cache_control: { type: "ephemeral" } } as const;

const ENDINGS = endings({
  complete: ["end_turn", "stop_sequence"],
  truncated: ["max_tokens", "model_context_window_exceeded"],
  refused: ["refusal"],
  calls: ["tool_use"],
  transient: ["pause_turn", "schema_enforcement_failed"],
} satisfies Record<string, Anthropic.StopReason[]>);

function thinkingOf(settings: Settings): Pick<Request, "thinking"> & Pick<Anthropic.OutputConfig, "effort"> {
  const { reasoning } = settings.decoding;
  const { family } = settings;
  if (reasoning === null) return {};
  if (reasoning === "none") {
    // Given no tools, Sonnet 5.5 has nothing to think between.
    const isSonnet55 = family?.line === "sonnet" && family.version === 505;
    return { thinking: isSonnet55 ? { type: "between_tools" } : { type: "disabled" } };
  }
  if (family?.takesBudget)
    return { thinking: { type: "enabled", budget_tokens: claudeBudget(settings.decoding) } };
  return {
    thinking: { type: "adaptive", display: "summarized" },
    effort: reasoning === "on" ? undefined : reasoning === "minimal" ? "low" : reasoning,
  };
}

function blockOf(part: PromptPart): Anthropic.ImageBlockParam | Anthropic.TextBlockParam {
  return part.type === "image"
    ? { type: "image", source: { type: "base64", media_type: "image/png", data: base64(part.png) } }
    : { type: "text", text: part.text };
}

const FIT_ID = /^[\w-]+$/;

function messagesOf(turn: ToolTurn, quirks: Quirks): Anthropic.MessageParam[] {
  const calls = turn.results.map(({ call }) => call).values();
  const said = blocksOf<Anthropic.ContentBlockParam>(turn.reply.turn).map((block) => {
    const call = block.type === "tool_use" && calls.next().value;
    if (!call) return block;
    return { ...block, id: call.id, name: nameToSend(call), input: jsonObjectIn(call.arguments) ?? {} };
  });
  if (said.length === 0) return [...turnInWords(turn, blockOf)];
  const after = quirks.has("imagesAfterResults") ? imagesAfter(turn.results) : [];
  const results = turn.results.map(
    ({ call, parts, isError }): Anthropic.ToolResultBlockParam => ({
      type: "tool_result",
      tool_use_id: call.id,
      content: parts.filter(({ type }) => after.length === 0 || type === "text").map(blockOf),
      is_error: isError || undefined,
    }),
  );
  return [
    { role: "assistant", content: said },
    { role: "user", content: [...results, ...after.map(blockOf)] },
  ];
}

export function request(settings: Settings, prompt: Prompt, quirks = NO_QUIRKS): Request {
  const { model, decoding } = settings;
  const { thinking, effort } = thinkingOf(settings);
  const { schema } = prompt;
  return {
    model: model.id,
    max_tokens: decoding.maxTokens ?? THINKING_CAP,
    system: [{ type: "text", text: prompt.system, ...CACHED }],
    messages: [
      {
        role: "user",
        content: prompt.user.map((part, index) =>
          index + 1 === prompt.exampleParts ? { ...blockOf(part), ...CACHED } : blockOf(part),
        ),
      },
      ...withSoundIds(prompt.turns, FIT_ID).flatMap((turn) => messagesOf(turn, quirks)),
    ],
    tools: prompt.tools?.map(({ name, description, parameters }) => ({
      name,
      description,
      input_schema: { ...parameters, type: "object" },
    })),
    thinking,
    output_config:
      effort || schema ? { effort, format: schema && { type: "json_schema", schema } } : undefined,
  };
}

export function messagesReply(body: unknown): Reply {
  const { model, stop_reason: reason, content, usage } = readBody(messageSchema, body);
  const [cached, cacheWrite] = [usage?.cache_read_input_tokens, usage?.cache_creation_input_tokens];
  const thoughts = content.filter(({ type }) => type.includes("thinking"));
  const made = {
    text: joined(content.map((block) => (block.type === "text" ? block.text : null))),
    finishReason: reason,
    reasoning: paragraphs(thoughts.map((block) => block.thinking || WITHHELD)),
    servedModel: model || null,
    usage: usageOf({
      input: usage?.input_tokens == null ? null : usage.input_tokens + (cached ?? 0) + (cacheWrite ?? 0),
      cached,
      cacheWrite,
      output: usage?.output_tokens,
      reasoning: usage?.output_tokens_details?.thinking_tokens,
    }),
    costUsd: null,
  };
  const calls = content
    .filter(({ type }) => type === "tool_use")
    .map(({ id, name, input }) => callOf(id, name, input));
  // It may write an empty text block, and refuses to be sent one.
  const turn = () => content.filter(({ type, text }) => type !== "text" || text?.trim());
  return endedWithCalls(ENDINGS.get(reason), made, calls, turn);
}

export function anthropicClient(
  { key, baseUrl, custom }: Endpoint,
  fetch: typeof globalThis.fetch,
): Anthropic {
  const defaultHeaders = custom ? headersCancelling("ANTHROPIC_CUSTOM_HEADERS", key) : undefined;
  return new Anthropic({ apiKey: key, baseURL: baseUrl, defaultHeaders, fetch, ...SDK_OPTIONS });
}

export function connect(settings: Settings, { endpoint, transport }: Connection): Complete {
  const client = anthropicClient(endpoint, transport.fetch);
  const post = transport.poster(client, "/v1/messages");
  const send = quirkLearner();
  let calls = 0;
  return (prompt, signal) =>
    send(
      (quirks) => request(settings, prompt, quirks),
      // `create` warns of a deprecated model at every call. Once is enough, and `post` sends the same.
      (body) => (calls++ === 0 ? client.messages.create(body, { signal }) : post(body, signal)),
    ).then(messagesReply);
}
