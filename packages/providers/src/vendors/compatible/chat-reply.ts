import { ProviderError, type Reply, type ToolCall, WITHHELD } from "@aab/core";
import * as z from "zod";
import { endedAs, endedWithCalls, endings } from "../../adapters/ending.ts";
import { joined, readBody } from "../../adapters/shared.ts";
import { callOf, wordOf } from "../../adapters/tool-turns.ts";
import { tokenCount, usageOf } from "../../adapters/usage.ts";
import { BAD_CALL_ENDING, UNREADABLE_CALL } from "../../calls/bad-call.ts";
import { holdsAnswer } from "../../calls/in-text.ts";
import type { Endpoint } from "../../endpoint.ts";
import { failureInBody } from "../../http/failures.ts";

const optionalText = z.string().nullish();
const reasoningCount = z.object({ reasoning_tokens: tokenCount }).nullish();
const dollars = z.number().nonnegative().nullable().catch(null);

const calledSchema = z.looseObject({});
/** Some servers leave out the wrapper, and give the name and arguments beside the ID. */
const callSchema = z.looseObject({ function: calledSchema.nullish() });

const choiceSchema = z.object({
  finish_reason: optionalText,
  // Where OpenRouter and LiteLLM keep the vendor's own word.
  native_finish_reason: z.unknown().optional(),
  provider_specific_fields: z.object({ native_finish_reason: z.unknown().optional() }).nullish().catch(null),
  error: z.unknown().optional(),
  message: z
    .looseObject({
      content: z.union([z.string(), z.array(z.looseObject({ type: optionalText }))]).nullish(),
      refusal: optionalText,
      tool_calls: z.array(callSchema).nullish(),
      function_call: calledSchema.nullish(),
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
  calls: ["tool_calls", "tool_use", "function_call"],
  transient: ["error", "abort", "aborted", "network_error", "insufficient_system_resource"],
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

function callsIn(message: z.output<typeof choiceSchema>["message"]): ToolCall[] {
  const older = message?.function_call?.name ? [{ function: message.function_call }] : [];
  const calls: z.output<typeof callSchema>[] = message?.tool_calls?.length ? message.tool_calls : older;
  return calls.map((call) => {
    const { name, arguments: given } = call.function ?? call;
    return callOf(call.id, name, given);
  });
}

export function chatReply(body: unknown, endpoint: Endpoint): Reply {
  const { model, choices, usage } = readBody(completionSchema, body);
  const {
    message,
    finish_reason: reason,
    error,
    native_finish_reason,
    provider_specific_fields,
  } = choices[0];
  const said = readMessage(message);
  const listed = callsIn(message);
  // A server's parser may list a call that is none: an empty one, or the answer itself.
  const text =
    said.text || (listed.find((call) => !call.name && holdsAnswer(call.arguments))?.arguments ?? "");
  const calls = holdsAnswer(text) && listed.every(({ name }) => !name) ? [] : listed;
  const made = {
    ...said,
    text,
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
  // Gemini's signature rides on a call, and others' in a field of reasoning.
  const turn = () =>
    Object.fromEntries(
      ["content", "tool_calls", "extra_content", ...REASONING_FIELDS].flatMap((key) =>
        message?.[key] == null ? [] : [[key, message[key]]],
      ),
    );
  const reasons = [reason, native_finish_reason, provider_specific_fields?.native_finish_reason];
  if (reasons.some((word) => BAD_CALL_ENDING.test(wordOf(word))))
    return endedWithCalls("calls", made, calls.length > 0 ? calls : [UNREADABLE_CALL], turn);
  if (error) throw failureInBody(error, endpoint, made);
  if (message?.refusal || [message?.content].flat().some((part) => Object(part).type === "refusal"))
    return endedAs("refused", made);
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
