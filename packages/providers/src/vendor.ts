import type { BatchApi, Prompt, ProviderOptions, Reasoning, Reply } from "@aab/core";
import type { Access, Endpoint } from "./endpoint.ts";
import type { Transport } from "./http/transport.ts";
import type { Family, Maker } from "./settings.ts";

/** All that differs between vendors. Each is listed in `vendors/index.ts`. */
export interface Vendor extends Access {
  /** The word before the slash in `openai/ID`. Runs store it. */
  name: string;
  title: string;
  /** Its ID in genai-prices. */
  pricedAs?: string;
  /** Its lines of models. What they take holds wherever they are served. */
  makes?: readonly Maker[];
  /** The default temperature, or `refused` if its API takes none. If absent, none is sent unless one is given. */
  temperature?: number | "refused";
  /** The reasoning levels that its API has no word for. */
  lacks?: readonly Reasoning[];
  /** Throws if it would refuse these settings for any other reason. */
  check?(settings: Settings): void;
  /** An SDK takes a tenth of a second or more to load, so these are imported only when they are used. */
  adapter(): Promise<Adapter>;
  /** A batch is taken to cost half the listed price. */
  batches?(): Promise<{ createBatchApi: BatchFactory }>;
}

export type Settings = ProviderOptions & { family: Family | null };

export interface Connection {
  endpoint: Endpoint;
  transport: Transport;
}

export type Complete = (prompt: Prompt, signal: AbortSignal) => Promise<Reply>;

export interface Adapter {
  /** The request's body, as it travels. */
  request(settings: Settings, prompt: Prompt): object;
  connect(settings: Settings, connection: Connection): Complete;
}

export type BatchFactory = (settings: Settings, connection: Connection) => BatchApi;
