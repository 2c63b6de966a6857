import type { Prompt, Provider, ProviderOptions } from "@aab/core";
import { sha256 } from "@aab/files";
import { badCallIn } from "./calls/bad-call.ts";
import { type EndpointOptions, resolveEndpoint } from "./endpoint.ts";
import { familyOf } from "./family.ts";
import { guarded } from "./guard.ts";
import { ContentBlocked, HttpFailure, unwrapSdkError } from "./http/failures.ts";
import { vendorNamed } from "./vendors/index.ts";

/** A provider for one of the vendors. It fails at once if the key or the address is missing. */
export async function createProvider(options: ProviderOptions & EndpointOptions): Promise<Provider> {
  const vendor = vendorNamed(options.model.api);
  if (!vendor) throw new Error(`There is no built-in provider for "${options.model.api}".`);
  const endpoint = resolveEndpoint(vendor, options, options.model.id);
  const [adapter, { Transport }, batches] = await Promise.all([
    vendor.adapter(),
    import("./http/transport.ts"),
    vendor.batches?.(),
  ]);
  const settings = { ...options, family: familyOf(options) };
  const connection = { endpoint, transport: new Transport(endpoint) };
  const complete = adapter.connect(settings, connection);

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
    batchApi: batches && (() => batches.createBatchApi(settings, connection)),
  };
  return guarded(provider, endpoint.secrets, unwrapSdkError, {
    tools: options.tools,
    isVendors: !endpoint.custom,
  });
}

/** The body that a built-in provider would send, or null for any other. It needs no key. */
export async function requestBody(settings: ProviderOptions, prompt: Prompt): Promise<object | null> {
  const adapter = settings.model.provider === null ? await vendorNamed(settings.model.api)?.adapter() : null;
  return adapter?.request({ ...settings, family: familyOf(settings) }, prompt) ?? null;
}
