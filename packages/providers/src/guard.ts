// Whatever leaves a built-in provider is a reply or a ProviderError, and holds no key.
import { type BatchApi, type BatchResult, type ModelReply, messageOf, ProviderError } from "@aab/core";
import { type Endpoint, redact } from "./endpoint.ts";

/** A placeholder key such as "anything" must not be cut out of a model's prose. Real keys are longer. */
const SHORTEST_REAL_KEY = 16;

export function withoutSecrets(reply: ModelReply, endpoint: Endpoint): ModelReply {
  const clean = (text?: string | null) => text && redact(text, endpoint, SHORTEST_REAL_KEY);
  return {
    ...reply,
    text: clean(reply.text) ?? "",
    reasoning: clean(reply.reasoning),
    servedModel: clean(reply.servedModel),
  };
}

/** The SDKs wrap what our `fetch` throws. Anything else that they throw is about a malformed body. */
export function asProviderError(error: unknown, endpoint: Endpoint): ProviderError {
  for (let cause = error; cause instanceof Error; cause = cause.cause) {
    if (cause instanceof ProviderError) return cause;
  }
  // A JSON error quotes a few characters of the body, which could be part of a key.
  const reason =
    error instanceof SyntaxError ? "it is not JSON" : redact(messageOf(error), endpoint, 4).slice(0, 300);
  return new ProviderError("transient", `The server's answer is not a reply: ${reason}.`);
}

export function guardedBatchApi(api: BatchApi, endpoint: Endpoint): BatchApi {
  const rethrow = (error: unknown): never => {
    throw asProviderError(error, endpoint);
  };
  async function* guarded(results: AsyncIterable<BatchResult>): AsyncGenerator<BatchResult> {
    try {
      for await (const result of results) {
        yield "reply" in result
          ? { ...result, reply: withoutSecrets(result.reply, endpoint) }
          : { ...result, error: redact(result.error, endpoint, 4) };
      }
    } catch (error) {
      rethrow(error);
    }
  }
  return {
    encode: api.encode,
    submit: (tag, lines) => api.submit(tag, lines).catch(rethrow),
    find: (note) => api.find(note).catch(rethrow),
    async poll(jobId) {
      const { status, results } = await api.poll(jobId).catch(rethrow);
      return { status: redact(status, endpoint, 4), results: results && guarded(results) };
    },
  };
}
