// Whatever leaves a provider holds no key, and has had its calls read.
import {
  type BatchApi,
  type BatchResult,
  type ModelReply,
  messageOf,
  type Provider,
  ProviderError,
} from "@aab/core";
import { type CallTerms, resultWithCallsRead, withCallsRead } from "./calls/read-calls.ts";
import type { Secrets } from "./secrets.ts";

const TEXTS = ["text", "reasoning", "servedModel", "finishReason"] as const;

/** A custom provider's reply has not been checked yet, and may be anything. */
function withoutSecrets(reply: ModelReply, secrets: Secrets): ModelReply {
  if (typeof reply !== "object" || reply === null) return reply;
  const safe = { ...reply };
  for (const key of TEXTS) if (typeof safe[key] === "string") safe[key] = secrets.hideInReply(safe[key]);
  if (Array.isArray(safe.toolCalls)) {
    const hide = (_: string, value: unknown) =>
      typeof value === "string" ? secrets.hideInReply(value) : value;
    Object.assign(safe, JSON.parse(JSON.stringify({ toolCalls: safe.toolCalls, turn: safe.turn }, hide)));
  }
  return safe;
}

const LONGEST_MESSAGE = 700;

export function guarded(
  provider: Provider,
  secrets: Secrets,
  unwrap: (error: unknown) => unknown = (error) => error,
  terms: CallTerms = {},
): Provider {
  const safeMessage = (text: string) => secrets.hideInError(text).slice(0, LONGEST_MESSAGE);
  const rethrow = (thrown: unknown): never => {
    const error = unwrap(thrown);
    const { kind, retryAfterMs, billed, mayPass, queueFull, reply } = Object(error);
    const details = { billed, mayPass, queueFull, reply: withoutSecrets(reply, secrets) };
    throw new ProviderError(kind, safeMessage(messageOf(error)), retryAfterMs, details);
  };
  async function* safeResults(results: AsyncIterable<BatchResult>): AsyncGenerator<BatchResult> {
    try {
      for await (const result of results) {
        const { key, reply, error, billed, mayPass } = resultWithCallsRead(result, terms);
        yield error === undefined
          ? { key, reply: withoutSecrets(reply, secrets) }
          : {
              key,
              billed,
              mayPass,
              error: safeMessage(error),
              reply: reply && withoutSecrets(reply, secrets),
            };
      }
    } catch (error) {
      rethrow(error);
    }
  }
  const safeBatches = (api: BatchApi): BatchApi => ({
    encode: (key, prompt) => api.encode(key, prompt),
    submit: (tag, lines) => api.submit(tag, lines).catch(rethrow),
    find: (note) => api.find(note).catch(rethrow),
    async poll(jobId) {
      const { status, results, ...more } = await api.poll(jobId).catch(rethrow);
      return { ...more, status: safeMessage(status), results: results && safeResults(results) };
    },
  });
  const batchApi = provider.batchApi?.bind(provider);
  return {
    host: provider.host,
    answeringHost: provider.answeringHost,
    account: provider.account,
    supportsTools: provider.supportsTools,
    async complete(prompt, signal) {
      try {
        const attempt = Promise.resolve(provider.complete(prompt, signal));
        return withoutSecrets(await withCallsRead(attempt, { ...terms, tools: prompt.tools }), secrets);
      } catch (error) {
        return rethrow(error);
      }
    },
    batchApi: batchApi && (() => safeBatches(batchApi())),
  };
}
