import type { ModelSettings, Prompt, Reply } from "@aab/core";
import type { Endpoint } from "../endpoint.ts";

export interface Connection {
  endpoint: Endpoint;
  fetch: typeof fetch;
}

export interface Adapter {
  complete(prompt: Prompt, signal: AbortSignal): Promise<Reply>;
}

export type AdapterFactory = (settings: ModelSettings, connection: Connection) => Adapter;
