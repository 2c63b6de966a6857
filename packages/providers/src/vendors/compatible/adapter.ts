import type { Prompt, PromptPart, Reply, ToolTurn } from "@aab/core";
import type {
  ChatCompletionContentPart,
  ChatCompletionCreateParamsNonStreaming,
  ChatCompletionMessageParam,
} from "openai/resources/chat/completions";
import { openAiClient } from "../../adapters/openai-client.ts";
import { NO_QUIRKS, type Quirks, quirkLearner } from "../../adapters/quirks.ts";
import { dataUrl, SCHEMA_NAME } from "../../adapters/shared.ts";
import {
  blocksOf,
  imagesAfter,
  nameToSend,
  textOf,
  turnInWords,
  withSoundIds,
} from "../../adapters/tool-turns.ts";
import { jsonObjectIn } from "../../calls/arguments.ts";
import { hostedServer } from "../../endpoint.ts";
import type { Complete, Connection, Settings } from "../../vendor.ts";
import { chatReply } from "./chat-reply.ts";
import { templateCheck } from "./llama-template.ts";

/** OpenAI's parameters, and the three that other servers add. */
interface ChatRequest extends ChatCompletionCreateParamsNonStreaming {
  chat_template_kwargs?: { enable_thinking: boolean } | { thinking: boolean };
  reasoning?: { enabled: boolean } | { effort: string };
  provider?: { require_parameters: boolean };
}

function thinkingSwitch(
  settings: Settings,
): Pick<ChatRequest, "reasoning" | "reasoning_effort" | "chat_template_kwargs"> {
  const { reasoning, server } = settings.decoding;
  if (reasoning === null) return {};
  const thinks = reasoning !== "none";
  const effort = thinks && reasoning !== "on" ? reasoning : undefined;
  if (server === "openrouter") return { reasoning: effort ? { effort } : { enabled: thinks } };
  if (settings.family?.takesEffort) return { reasoning_effort: reasoning === "on" ? "medium" : reasoning };
  if (server === "ollama" || server === "tinker")
    return reasoning === "on" ? {} : { reasoning_effort: reasoning };
  const isKimi = /kimi/i.test(`${settings.model.id} ${settings.standsFor}`);
  return {
    chat_template_kwargs: isKimi ? { thinking: thinks } : { enable_thinking: thinks },
    reasoning_effort: effort,
  };
}

const contentOf = (part: PromptPart): ChatCompletionContentPart =>
  part.type === "image"
    ? { type: "image_url", image_url: { url: dataUrl(part.png) } }
    : { type: "text", text: part.text };

const BEFORE_IMAGES = { role: "assistant", content: "I will look at the images." } as const;
const NO_ID = /(?!)/;

function messagesOf(turn: ToolTurn, quirks: Quirks): ChatCompletionMessageParam[] {
  const { reply, results } = turn;
  if (quirks.has("badCallInWords") && results.every(({ call }) => call.name === ""))
    return [...turnInWords(turn, contentOf)];
  const { tool_calls: made, ...said }: { tool_calls?: unknown } = quirks.has("onlyStandardFields")
    ? {}
    : Object(reply.turn);
  const opening = {
    role: "assistant" as const,
    content: reply.text,
    ...said,
    ...(quirks.has("nullContent") && reply.text.trim() === "" && { content: null }),
  };
  const calls = results.map(({ call }, at) => ({
    ...blocksOf<object>(made)[at],
    id: call.id,
    type: "function" as const,
    // A chat template parses the arguments, and fails the whole request on those that the model got wrong.
    function: { name: nameToSend(call), arguments: jsonObjectIn(call.arguments) ? call.arguments : "{}" },
  }));
  const answers = results.map((result) => ({
    role: "tool" as const,
    tool_call_id: result.call.id,
    content: textOf(result),
  }));
  const exchange = quirks.has("oneCallAtOnce")
    ? answers.flatMap((answer, at) => [{ ...opening, tool_calls: calls.slice(at, at + 1) }, answer])
    : [{ ...opening, tool_calls: calls }, ...answers];
  const images = imagesAfter(results).map(contentOf);
  if (images.length === 0) return exchange;
  return [
    ...exchange,
    ...(quirks.has("assistantAfterTool") ? [BEFORE_IMAGES] : []),
    { role: "user", content: images },
  ];
}

export function request(
  settings: Settings,
  { system, user, schema, tools, turns }: Prompt,
  quirks = NO_QUIRKS,
): ChatRequest {
  const hasNewCap = quirks.has("newCap") || settings.family?.isOpenAiReasoner;
  const { maxTokens, temperature, server } = settings.decoding;
  const isOpenRouter = (server ?? hostedServer(settings.baseUrl)) === "openrouter";
  const cap = maxTokens ?? undefined;
  return {
    model: settings.model.id,
    messages: [
      { role: "system", content: system },
      { role: "user", content: user.map(contentOf) },
      ...withSoundIds(turns, quirks.has("ownIds") ? NO_ID : undefined).flatMap((turn) =>
        messagesOf(turn, quirks),
      ),
    ],
    tools: tools?.map((tool) => ({ type: "function", function: tool })),
    max_tokens: hasNewCap ? undefined : cap,
    max_completion_tokens: hasNewCap ? cap : undefined,
    temperature: temperature ?? undefined,
    response_format: schema && {
      type: "json_schema",
      json_schema: { name: SCHEMA_NAME, strict: true, schema },
    },
    // Otherwise OpenRouter may choose a host that passes over the schema or the tools.
    provider: (schema || tools) && isOpenRouter ? { require_parameters: true } : undefined,
    ...thinkingSwitch(settings),
  };
}

/** Some servers say that a reply ended in calls when the token cap cut the last one off. */
function cutAtCap(reply: Reply, { decoding: { maxTokens } }: Settings): Reply {
  const { toolCalls, turn: _turn, ...rest } = reply;
  const last = toolCalls?.at(-1);
  const isAtCap = maxTokens !== null && (reply.usage?.outputTokens ?? 0) >= maxTokens;
  return last && isAtCap && !jsonObjectIn(last.arguments) ? { ...rest, finish: "truncated" } : reply;
}

export function connect(settings: Settings, { endpoint, transport }: Connection): Complete {
  const post = transport.poster(openAiClient(endpoint, transport.fetch, false), "/chat/completions");
  const [send, checkTemplate] = [quirkLearner(), templateCheck({ endpoint, transport })];
  return async (prompt, signal) => {
    const answer = await send(
      (quirks) => request(settings, prompt, quirks),
      (body) => post(body, signal),
    );
    if (prompt.tools) await checkTemplate(answer);
    return cutAtCap(chatReply(answer, endpoint), settings);
  };
}
