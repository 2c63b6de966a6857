// What a model called, whichever way its server reported it. This is settled before a reply is stored, so a stored one always leads to the same results.
import {
  type BatchResult,
  type ModelReply,
  ProviderError,
  type Reply,
  replySchema,
  type ToolCall,
  type ToolSpec,
} from "@aab/core";
import { endOfThinking } from "@aab/parser/marks";
import { jsonIn, jsonObjectIn } from "./arguments.ts";
import { UNREADABLE_CALL } from "./bad-call.ts";
import { holdsAnswer, TOOL_PARSER_ADVICE, unreportedCall } from "./in-text.ts";

/** What a server's parser may leave around a name: a namespace, an index, or the token that follows. */
const AROUND_NAME = /^\s*(?:functions|default_api|tools)[.:]|(?::\d+|<\|.*)?\s*$/gs;
const SAYS_IT_CALLED = /^(tool_calls|tool_use|function_call)$/i;

export interface CallTerms {
  tools?: readonly ToolSpec[] | undefined;
  /** The model is on its vendor's own API, so it has its own parser, and a call that stays in the text is its mistake. */
  isVendors?: boolean;
}

/** Where a call's syntax has no types, a server passes every value on as a string, with what stood around it. */
function typed(value: unknown, schema: { type?: unknown } | undefined): unknown {
  if (typeof value !== "string" || !schema) return value;
  const word = value.trim().replace(/^"(.*)"$/, "$1");
  if (/^(null|None)?$/.test(word)) return null;
  const isNumeric = schema.type === "number" || schema.type === "integer";
  return isNumeric && Number.isFinite(Number(word)) ? Number(word) : word;
}

/** Gateways encode arguments twice, or join a stream's pieces into copies of them, after an empty object. */
function saidOnce(given: string): string {
  const decoded = jsonIn(given);
  if (decoded !== undefined) return typeof decoded === "string" ? decoded : given;
  const [only = "{}", ...others] = new Set(given.split(/(?<=\})(?=\{)/).filter((piece) => piece !== "{}"));
  return others.length === 0 ? only : given;
}

function restored(call: ToolCall, tools: readonly ToolSpec[]): ToolCall {
  const tool = tools.find(({ name }) => name === call.name.slice(0, 200).replace(AROUND_NAME, ""));
  if (!tool) return call;
  const json = saidOnce(call.arguments);
  const given = Object.entries(jsonObjectIn(json) ?? {});
  const read = given.map(([key, value]) => [key, typed(value, Object(tool.parameters.properties)[key])]);
  const isChanged = read.some(([, value], at) => value !== given[at]?.[1]);
  return { ...call, name: tool.name, arguments: isChanged ? JSON.stringify(Object.fromEntries(read)) : json };
}

function lost(reply: Reply, how: "unread" | "dropped"): ProviderError {
  const details = { reply: { ...reply, lostCall: true } as const, billed: true, mayPass: true };
  // A server that left one call unread would leave it again, so that is not bought again at once.
  const [kind, fault] =
    how === "unread"
      ? (["request", "left a tool call in the reply's text"] as const)
      : (["transient", "dropped a tool call"] as const);
  return new ProviderError(kind, `The server ${fault}. ${TOOL_PARSER_ADVICE}`, undefined, details);
}

/** The reply with its calls as the model meant them, or the server's failure to pass one on. */
function settled(
  reply: Reply,
  { tools = [], isVendors }: CallTerms,
  saysItCalled: boolean,
): Reply | ProviderError {
  if (reply.toolCalls?.length)
    return { ...reply, toolCalls: reply.toolCalls.map((call) => restored(call, tools)) };
  const hasAnswered = holdsAnswer(reply.text.slice(Math.max(0, endOfThinking(reply.text))));
  const call = unreportedCall(reply, tools) ?? (saysItCalled && !hasAnswered ? "dropped" : undefined);
  if (call === "bad" || (call === "unread" && isVendors)) return { ...reply, toolCalls: [UNREADABLE_CALL] };
  return call ? lost(reply, call) : reply;
}

/** Undefined where there is nothing to settle. A custom provider's reply may be anything, which the runner reports. */
function settledOutcome(given: unknown, hasFailed: boolean, terms: CallTerms) {
  const reply = terms.tools && replySchema.safeParse(given).data;
  if (!reply || (hasFailed && !SAYS_IT_CALLED.test(reply.finishReason ?? ""))) return undefined;
  return settled(reply, terms, hasFailed);
}

export async function withCallsRead(attempt: Promise<ModelReply>, terms: CallTerms): Promise<ModelReply> {
  const outcome = await attempt.then(
    (reply) => settledOutcome(reply, false, terms) ?? reply,
    (error) => settledOutcome(Object(error).reply, true, terms) ?? Promise.reject(error),
  );
  if (outcome instanceof ProviderError) throw outcome;
  return outcome;
}

export function resultWithCallsRead(result: BatchResult, terms: CallTerms): BatchResult {
  const { key } = result;
  const outcome = settledOutcome(result.reply, result.error !== undefined, terms);
  if (!(outcome instanceof ProviderError)) return outcome ? { key, reply: outcome } : result;
  return { key, error: outcome.message, reply: outcome.reply, billed: true };
}
