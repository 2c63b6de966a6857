import type { ModelSettings, Prompt, Provider, ProviderOptions } from "@aab/core";
import type { Adapter, BatchFactory } from "./adapters/adapter.ts";
import { type Api, isApi } from "./catalogue.ts";
import { resolveEndpoint, type Variables } from "./endpoint.ts";
import { asProviderError, guardedBatchApi, withoutSecrets } from "./guard.ts";

export interface BuiltInOptions extends ProviderOptions {
  /** Defaults to `process.env`. */
  env?: Variables;
  dotenv?: Variables;
  keyVariable?: string | undefined;
}

// Each SDK takes a tenth of a second or more to load, so only the one in use is.
const ADAPTERS: Record<Api, () => Promise<{ adapter: Adapter }>> = {
  openai: () => import("./adapters/openai.ts"),
  anthropic: () => import("./adapters/anthropic.ts"),
  google: () => import("./adapters/google.ts"),
  compatible: () => import("./adapters/compatible.ts"),
};

const BATCH_APIS: Partial<Record<Api, () => Promise<{ createBatchApi: BatchFactory }>>> = {
  openai: () => import("./batches/openai.ts"),
  anthropic: () => import("./batches/anthropic.ts"),
  google: () => import("./batches/google.ts"),
};

/** A provider for one of the four APIs. It fails at once if the key or the address is missing. */
export async function createProvider(options: BuiltInOptions): Promise<Provider> {
  const { api } = options.model;
  if (!isApi(api)) throw new Error(`There is no built-in provider for "${api}".`);
  const endpoint = resolveEndpoint(
    api,
    options.baseUrl,
    options.env ?? process.env,
    options.dotenv,
    options.keyVariable,
  );
  const [{ adapter }, { Transport }, batches] = await Promise.all([
    ADAPTERS[api](),
    import("./http/transport.ts"),
    BATCH_APIS[api]?.(),
  ]);
  const connection = { endpoint, transport: new Transport(endpoint) };
  const complete = adapter.connect(options, connection);

  return {
    host: endpoint.named ? new URL(endpoint.baseUrl).host : null,
    async complete(prompt, signal) {
      try {
        return withoutSecrets(await complete(prompt, signal), endpoint);
      } catch (error) {
        throw asProviderError(error, endpoint);
      }
    },
    batchApi: batches && (() => guardedBatchApi(batches.createBatchApi(options, connection), endpoint)),
  };
}

/** The body that a built-in provider would send, or null for any other. It needs no key. */
export async function requestBody(settings: ModelSettings, prompt: Prompt): Promise<object | null> {
  const { api, provider } = settings.model;
  return isApi(api) && provider === null ? (await ADAPTERS[api]()).adapter.request(settings, prompt) : null;
}
