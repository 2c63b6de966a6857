import type { Prompt, Provider, ProviderOptions } from "@aab/core";
import { sha256 } from "@aab/files";
import type { Adapter, BatchFactory } from "./adapters/adapter.ts";
import { badCallIn } from "./calls/bad-call.ts";
import { type Api, isApi } from "./catalogue.ts";
import { type EndpointOptions, resolveEndpoint } from "./endpoint.ts";
import { guarded, unwrapSdkError } from "./guard.ts";
import { ContentBlocked, HttpFailure } from "./http/failures.ts";

export interface BuiltInOptions extends ProviderOptions, EndpointOptions {}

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
  const endpoint = resolveEndpoint(api, options, options.model.id);
  const [{ adapter }, { Transport }, batches] = await Promise.all([
    ADAPTERS[api](),
    import("./http/transport.ts"),
    BATCH_APIS[api]?.(),
  ]);
  const connection = { endpoint, transport: new Transport(endpoint) };
  const complete = adapter.connect(options, connection);

  const { host } = new URL(endpoint.baseUrl);
  const provider: Provider = {
    host: endpoint.named ? host : null,
    answeringHost: host,
    supportsTools: true,
    account: sha256(
      JSON.stringify([endpoint.baseUrl, endpoint.key, endpoint.basicAuth, [...endpoint.query]]),
    ),
    complete: (prompt, signal) =>
      complete(prompt, signal).catch((error) => {
        const failure = unwrapSdkError(error);
        if (failure instanceof ContentBlocked) return failure.reply;
        const badCall =
          prompt.tools && failure instanceof HttpFailure && badCallIn(failure.body, failure.reply);
        if (badCall) return badCall;
        throw failure;
      }),
    batchApi: batches && (() => batches.createBatchApi(options, connection)),
  };
  const isVendors = api !== "compatible" && !endpoint.custom;
  return guarded(provider, endpoint.secrets, unwrapSdkError, { tools: options.tools, isVendors });
}

/** The body that a built-in provider would send, or null for any other. It needs no key. */
export async function requestBody(settings: ProviderOptions, prompt: Prompt): Promise<object | null> {
  const { api, provider } = settings.model;
  return isApi(api) && provider === null ? (await ADAPTERS[api]()).adapter.request(settings, prompt) : null;
}
