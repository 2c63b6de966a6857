import OpenAI from "openai";
import type { Endpoint } from "../endpoint.ts";
import { SDK_OPTIONS } from "./shared.ts";

/** Left to itself, the SDK reads keys, account IDs and headers from the environment and sends them to any base URL. */
export function openAiClient(endpoint: Endpoint, fetch: typeof globalThis.fetch, isOpenAi: boolean): OpenAI {
  const extraHeaders = (process.env.OPENAI_CUSTOM_HEADERS ?? "")
    .split("\n")
    .flatMap((line) => line.split(":")[0]?.trim() || []);
  const notForOthers = {
    organization: null,
    project: null,
    defaultHeaders: {
      ...Object.fromEntries(extraHeaders.map((name) => [name, null])),
      authorization: `Bearer ${endpoint.key}`,
    },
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
