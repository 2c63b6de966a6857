import type { ModelSettings, Prompt, PromptPart, ProviderOptions, Reply, ToolTurn } from "@aab/core";
import type {
  ChatCompletionContentPart,
  ChatCompletionCreateParamsNonStreaming,
  ChatCompletionMessageParam,
} from "openai/resources/chat/completions";
import { hostedServer } from "../catalogue.ts";
import { familyOf } from "../family.ts";
import { isOpenAiReasoner } from "../supported-settings.ts";
import type { Adapter } from "./adapter.ts";
import { chatReply } from "./chat-reply.ts";
import { templateCheck } from "./llama-template.ts";
import { openAiClient } from "./openai-client.ts";
import { NO_QUIRKS, type Quirks, quirkLearner } from "./quirks.ts";
import { dataUrl, SCHEMA_NAME } from "./shared.ts";
import {
  blocksOf,
  imagesAfter,
  jsonObjectIn,
  nameToSend,
  textOf,
  turnInWords,
  withSoundIds,
} from "./tool-turns.ts";

/** OpenAI's parameters, and the three that other servers add. */
interface ChatRequest extends ChatCompletionCreateParamsNonStreaming {
  chat_template_kwargs?: { enable_thinking: boolean } | { thinking: boolean };
  reasoning?: { enabled: boolean } | { effort: string };
  provider?: { require_parameters: boolean };
}

function thinkingSwitch(
  settings: ModelSettings,
): Pick<ChatRequest, "reasoning" | "reasoning_effort" | "chat_template_kwargs"> {
  const { reasoning, server } = settings.decoding;
  if (reasoning === null) return {};
  const family = familyOf(settings);
  const thinks = reasoning !== "none";
  const effort = thinks && reasoning !== "on" ? reasoning : undefined;
  if (server === "openrouter") return { reasoning: effort ? { effort } : { enabled: thinks } };
  // These have no chat template to switch, and would reject one or pass over it.
  if (isOpenAiReasoner(family) || family?.maker === "gemini" || family?.maker === "claude")
    return { reasoning_effort: reasoning === "on" ? "medium" : reasoning };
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

function chatRequest(
  settings: ProviderOptions,
  { system, user, schema, tools, turns }: Prompt,
  quirks = NO_QUIRKS,
): ChatRequest {
  const hasNewCap = quirks.has("newCap") || isOpenAiReasoner(familyOf(settings));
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
function cutAtCap(reply: Reply, { decoding: { maxTokens } }: ModelSettings): Reply {
  const { toolCalls, turn: _turn, ...rest } = reply;
  const last = toolCalls?.at(-1);
  const isAtCap = maxTokens !== null && (reply.usage?.outputTokens ?? 0) >= maxTokens;
  return last && isAtCap && !jsonObjectIn(last.arguments) ? { ...rest, finish: "truncated" } : reply;
}

export const adapter: Adapter = {
  request: chatRequest,
  connect(settings, { endpoint, transport }) {
    const post = transport.poster(openAiClient(endpoint, transport.fetch, false), "/chat/completions");
    const [send, checkTemplate] = [quirkLearner(), templateCheck({ endpoint, transport })];
    return async (prompt, signal) => {
      const answer = await send(
        (quirks) => chatRequest(settings, prompt, quirks),
        (body) => post(body, signal),
      );
      if (prompt.tools) await checkTemplate(answer);
      return cutAtCap(chatReply(answer, endpoint), settings);
    };
  },
};
