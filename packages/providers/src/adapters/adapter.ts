import type { BatchApi, ModelSettings, Prompt, ProviderOptions, Reply } from "@aab/core";
import type { Endpoint } from "../endpoint.ts";
import type { Transport } from "../http/transport.ts";

export interface Connection {
  endpoint: Endpoint;
  transport: Transport;
}

/** What each API's module exports as `adapter`. */
export interface Adapter {
  /** The request's body, as it travels. */
  request(settings: ProviderOptions, prompt: Prompt): object;
  connect(
    settings: ProviderOptions,
    connection: Connection,
  ): (prompt: Prompt, signal: AbortSignal) => Promise<Reply>;
}

export type BatchFactory = (settings: ModelSettings, connection: Connection) => BatchApi;
