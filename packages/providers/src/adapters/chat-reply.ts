import { ProviderError, type Reply, WITHHELD } from "@aab/core";
import * as z from "zod";
import type { Endpoint } from "../endpoint.ts";
import { failureInBody } from "../http/failures.ts";
import { endedAs, endedWithCalls, endings } from "./ending.ts";
import { joined, readBody } from "./shared.ts";
import { argumentsText } from "./tool-turns.ts";
import { tokenCount, usageOf } from "./usage.ts";

const optionalText = z.string().nullish();
const reasoningCount = z.object({ reasoning_tokens: tokenCount }).nullish();
const dollars = z.number().nonnegative().nullable().catch(null);

const choiceSchema = z.object({
  finish_reason: optionalText,
  error: z.unknown().optional(),
  message: z
    .looseObject({
      content: z.union([z.string(), z.array(z.looseObject({ type: optionalText }))]).nullish(),
      refusal: optionalText,
      tool_calls: z
        .array(z.looseObject({ id: optionalText, function: z.looseObject({ name: optionalText }) }))
        .nullish(),
    })
    .nullish(),
});

const completionSchema = z.object({
  model: optionalText,
  choices: z.tuple([choiceSchema], z.unknown()),
  usage: z
    .object({
      prompt_tokens: tokenCount,
      prompt_tokens_details: z
        .object({ cached_tokens: tokenCount, cache_write_tokens: tokenCount })
        .nullish(),
      completion_tokens: tokenCount,
      completion_tokens_details: reasoningCount,
      output_tokens_details: reasoningCount,
      reasoning_tokens: tokenCount,
      total_tokens: tokenCount,
      cost: dollars,
      is_byok: z.unknown().optional(),
      cost_details: z.object({ upstream_inference_cost: dollars }).nullish().catch(null),
    })
    .nullish(),
});
type ChatUsage = NonNullable<z.output<typeof completionSchema>["usage"]>;

// OpenAI's words, and those that other servers and gateways pass on.
const ENDINGS = endings({
  complete: ["stop", "eos", "eos_token", "end_turn", "stop_sequence", "complete"],
  truncated: ["length", "max_tokens", "model_length", "model_context_window_exceeded", "repetition"],
  refused: ["content_filter", "content_filtered", "refusal", "safety", "sensitive", "guardrail_intervened"],
  calls: ["tool_calls", "tool_use"],
  transient: ["error", "abort", "aborted", "network_error", "insufficient_system_resource", "function_call"],
});

/** A server that fills several of these gives the same reasoning in each. */
const REASONING_FIELDS = [
  "reasoning",
  "reasoning_content",
  "reasoning_text",
  "thinking",
  "reasoning_details",
  "thinking_blocks",
];
const THOUGHT_PART = /thinking|reasoning|thought/;

/** The words in a string, a block or a list of blocks. */
function wordsIn(value: unknown): string {
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return joined(value.map(wordsIn), "\n\n");
  if (typeof value !== "object" || value === null) return "";
  const { text, thinking, reasoning, summary, content, refusal } = value as Record<string, unknown>;
  return [text, thinking, reasoning, summary, content, refusal].map(wordsIn).find(Boolean) ?? "";
}

function readMessage(message: z.output<typeof choiceSchema>["message"]): Pick<Reply, "text" | "reasoning"> {
  const content = message?.content ?? "";
  const parts = typeof content === "string" ? [{ type: "text", text: content }] : content;
  const thoughts = parts.filter(({ type }) => THOUGHT_PART.test(type ?? ""));
  const shapes = [...REASONING_FIELDS.map((field) => message?.[field]), thoughts];
  const isWithheld = shapes.flat().some((block) => /encrypted|redacted/.test(Object(block).type));
  return {
    text:
      joined(parts.map((part) => (thoughts.includes(part) ? null : wordsIn(part)))) ||
      (message?.refusal ?? ""),
    reasoning: shapes.map(wordsIn).find(Boolean) ?? (isWithheld ? WITHHELD : null),
  };
}

/** With the user's own key, OpenRouter's `cost` is only its fee, and the vendor bills the rest. */
function statedCost({ cost, is_byok, cost_details }: ChatUsage): number | null {
  if (cost === null || is_byok !== true) return cost;
  const upstream = cost_details?.upstream_inference_cost;
  return upstream ? cost + upstream : null;
}

export function chatReply(body: unknown, endpoint: Endpoint): Reply {
  const { model, choices, usage } = readBody(completionSchema, body);
  const { message, finish_reason: reason, error } = choices[0];
  const made = {
    ...readMessage(message),
    finishReason: reason || null,
    servedModel: model || null,
    usage: usageOf({
      input: usage?.prompt_tokens,
      cached: usage?.prompt_tokens_details?.cached_tokens,
      cacheWrite: usage?.prompt_tokens_details?.cache_write_tokens,
      output: usage?.completion_tokens,
      reasoning:
        usage?.completion_tokens_details?.reasoning_tokens ||
        usage?.output_tokens_details?.reasoning_tokens ||
        usage?.reasoning_tokens,
      total: usage?.total_tokens,
    }),
    costUsd: usage ? statedCost(usage) : null,
  };
  if (error) throw failureInBody(error, endpoint, made);
  if (message?.refusal || [message?.content].flat().some((part) => Object(part).type === "refusal"))
    return endedAs("refused", made);
  const calls = (message?.tool_calls ?? []).map(({ id, function: called }) => ({
    id: id ?? "",
    name: called.name ?? "",
    arguments: argumentsText(called.arguments),
  }));
  // Gemini's signature rides on a call, and others' in a field of reasoning.
  const turn = () =>
    Object.fromEntries(
      ["content", "tool_calls", "extra_content", ...REASONING_FIELDS].flatMap((key) =>
        message?.[key] == null ? [] : [[key, message[key]]],
      ),
    );
  if (reason || calls.length > 0)
    return endedWithCalls(reason ? ENDINGS.get(reason.toLowerCase()) : "calls", made, calls, turn);
  // Some servers never give a reason. So does a gateway whose upstream was cut, but then the answer has no end.
  const count = (brace: string) => made.text.split(brace).length;
  if (/\}\s*(```\s*)?$/.test(made.text.slice(-200)) && count("{") === count("}"))
    return endedAs("complete", made);
  throw new ProviderError("transient", "The reply stops short, with no finish reason.", undefined, {
    reply: made,
  });
}
