import type { ModelSettings, Prompt, PromptPart, ProviderOptions, ToolTurn } from "@aab/core";
import type {
  ChatCompletionContentPart,
  ChatCompletionCreateParamsNonStreaming,
  ChatCompletionMessageParam,
} from "openai/resources/chat/completions";
import { hostedServer } from "../catalogue.ts";
import { familyOf } from "../family.ts";
import { unwrapSdkError } from "../guard.ts";
import { isOpenAiReasoner } from "../supported-settings.ts";
import type { Adapter } from "./adapter.ts";
import { chatReply } from "./chat-reply.ts";
import { templateCheck, unreadableCall } from "./llama-tools.ts";
import { openAiClient } from "./openai-client.ts";
import { dataUrl, SCHEMA_NAME } from "./shared.ts";
import { blocksOf, imagesAfter, isJsonObject, textOf } from "./tool-turns.ts";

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

function messagesOf({ reply, results }: ToolTurn, turn: number): ChatCompletionMessageParam[] {
  const said: { tool_calls?: unknown } = Object(reply.turn);
  // Some servers give no ID, and yet want one back.
  const idOf = (at: number) => results[at]?.call.id || `call${turn}x${at}`.padEnd(9, "x");
  const tool_calls = results.map(({ call }, at) => ({
    ...blocksOf<object>(said.tool_calls)[at],
    id: idOf(at),
    type: "function" as const,
    // A chat template parses the arguments, and fails the whole request on those that the model got wrong.
    function: {
      name: call.name || "unnamed",
      arguments: isJsonObject(call.arguments) ? call.arguments : "{}",
    },
  }));
  const images = imagesAfter(results);
  return [
    { role: "assistant", content: reply.text, ...said, tool_calls },
    ...results.map((result, at) => ({
      role: "tool" as const,
      tool_call_id: idOf(at),
      content: textOf(result),
    })),
    ...(images.length > 0 ? [{ role: "user" as const, content: images.map(contentOf) }] : []),
  ];
}

function chatRequest(
  settings: ProviderOptions,
  { system, user, schema, tools, turns = [] }: Prompt,
  hasNewCap = isOpenAiReasoner(familyOf(settings)),
): ChatRequest {
  const { maxTokens, temperature, server } = settings.decoding;
  const isOpenRouter = (server ?? hostedServer(settings.baseUrl)) === "openrouter";
  const cap = maxTokens ?? undefined;
  return {
    model: settings.model.id,
    messages: [
      { role: "system", content: system },
      { role: "user", content: user.map(contentOf) },
      ...turns.flatMap(messagesOf),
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

export const adapter: Adapter = {
  request: chatRequest,
  connect(settings, { endpoint, transport }) {
    const post = transport.poster(openAiClient(endpoint, transport.fetch, false), "/chat/completions");
    let hasNewCap = isOpenAiReasoner(familyOf(settings));
    const checkTemplate = templateCheck({ endpoint, transport });
    const send = async (prompt: Prompt, signal: AbortSignal) => {
      const body = await post(chatRequest(settings, prompt, hasNewCap), signal);
      if (prompt.tools) await checkTemplate(body);
      return chatReply(body, endpoint);
    };
    return async (prompt, signal) => {
      const sentOldCap = !hasNewCap;
      try {
        return await send(prompt, signal);
      } catch (error) {
        const unreadable = prompt.tools && unreadableCall(unwrapSdkError(error));
        if (unreadable) return unreadable;
        // A deployment's name need not say which model it is, so only the refusal tells which cap it takes.
        const { message, billed } = unwrapSdkError(error);
        if (!sentOldCap || billed !== false || !/use .?max_completion_tokens/i.test(message)) throw error;
        hasNewCap = true;
        return send(prompt, signal);
      }
    };
  },
};
