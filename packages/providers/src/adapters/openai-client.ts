import OpenAI from "openai";
import type { Endpoint } from "../endpoint.ts";
import { headersCancelling, SDK_OPTIONS } from "./shared.ts";

/** Left to itself, the SDK reads keys, account IDs and headers from the environment and sends them to any base URL. */
export function openAiClient(endpoint: Endpoint, fetch: typeof globalThis.fetch, isOpenAi: boolean): OpenAI {
  const notForOthers = {
    organization: null,
    project: null,
    defaultHeaders: headersCancelling("OPENAI_CUSTOM_HEADERS", endpoint.key),
  };
  return new OpenAI({
    apiKey: endpoint.key,
    adminAPIKey: null,
    baseURL: endpoint.baseUrl,
    fetch,
    ...SDK_OPTIONS,
    ...(isOpenAi && !endpoint.custom ? {} : notForOthers),
  });
}
