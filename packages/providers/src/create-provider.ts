import { messageOf, type Provider, ProviderError, type ProviderOptions, type Reply } from "@aab/core";
import type { Adapter, AdapterFactory } from "./adapters/adapter.ts";
import { type Api, isApi } from "./catalogue.ts";
import { type Endpoint, redact, resolveEndpoint, type Variables } from "./endpoint.ts";

export interface BuiltInOptions extends ProviderOptions {
  /** Defaults to `process.env`. */
  env?: Variables;
  dotenv?: Variables;
}

// Each SDK takes a tenth of a second or more to load, so only the one in use is.
const ADAPTERS: Record<Api, () => Promise<{ createAdapter: AdapterFactory }>> = {
  openai: () => import("./adapters/openai.ts"),
  anthropic: () => import("./adapters/anthropic.ts"),
  google: () => import("./adapters/google.ts"),
  compatible: () => import("./adapters/compatible.ts"),
};

/** A placeholder key such as "anything" must not be cut out of a model's prose. Real keys are longer. */
const SHORTEST_REAL_KEY = 16;

/** A provider for one of the four APIs. It fails at once if the key or the address is missing. */
export async function createProvider(options: BuiltInOptions): Promise<Provider> {
  const { api } = options.model;
  if (!isApi(api)) throw new Error(`There is no built-in provider for "${api}".`);
  const endpoint = resolveEndpoint(api, options.baseUrl, options.env ?? process.env, options.dotenv);
  const [{ createAdapter }, { createFetch }] = await Promise.all([
    ADAPTERS[api](),
    import("./http/transport.ts"),
  ]);
  const adapter: Adapter = createAdapter(options, { endpoint, fetch: createFetch(endpoint) });

  return {
    host: endpoint.named ? new URL(endpoint.baseUrl).host : null,
    async complete(prompt, signal) {
      try {
        return withoutSecrets(await adapter.complete(prompt, signal), endpoint);
      } catch (error) {
        throw asProviderError(error, endpoint);
      }
    },
  };
}

function withoutSecrets(reply: Reply, endpoint: Endpoint): Reply {
  const clean = (text: string | null) => text && redact(text, endpoint, SHORTEST_REAL_KEY);
  return {
    ...reply,
    text: clean(reply.text) ?? "",
    reasoning: clean(reply.reasoning),
    servedModel: clean(reply.servedModel),
  };
}

/** The SDKs wrap what our `fetch` throws. Anything else that they throw is about a malformed body. */
function asProviderError(error: unknown, endpoint: Endpoint): ProviderError {
  for (let cause = error; cause instanceof Error; cause = cause.cause) {
    if (cause instanceof ProviderError) return cause;
  }
  // A JSON error quotes a few characters of the body, which could be part of a key.
  const reason =
    error instanceof SyntaxError ? "it is not JSON" : redact(messageOf(error), endpoint, 4).slice(0, 300);
  return new ProviderError("transient", `The server's answer is not a reply: ${reason}.`);
}
