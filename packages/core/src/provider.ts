import type { BatchApi } from "./batch.ts";
import type { ModelSettings } from "./model.ts";
import type { Prompt, ToolSpec } from "./prompt.ts";
import type { ModelReply } from "./reply.ts";

export interface Provider {
  /** The host that is asked, when it is not the vendor's own. It is kept in the run's record. */
  readonly host?: string | null;
  /** The host that answers, the vendor's own included. It is kept with each reply, and defaults to `host`. */
  readonly answeringHost?: string | undefined;
  /** Equal for providers that share an address and a key, and so a rate limit. It must not reveal the key. */
  readonly account?: string | undefined;
  /** It passes on a prompt's `tools` and `turns`, and returns `toolCalls`. Needed only for `tools`. */
  readonly supportsTools?: boolean | undefined;
  /**
   * Makes one attempt; the runner owns retries and deadlines. Refusals and cut-off
   * text resolve as replies. Transport and API failures reject with `ProviderError`.
   */
  complete(prompt: Prompt, signal: AbortSignal): Promise<ModelReply>;
  /** Needed only for `batch`. */
  batchApi?: (() => BatchApi) | undefined;
}

export interface ProviderOptions extends ModelSettings {
  baseUrl?: string | undefined;
  /** The tools that the run offers. A batch's replies come without their prompts, and are read against these. */
  tools?: readonly ToolSpec[] | undefined;
}

/** What the module of a custom provider must export. */
export interface ProviderModule {
  /** Part of a run's identity. Change it when an edit changes the answers, to start a new run. */
  providerVersion?: string | undefined;
  createProvider(options: ProviderOptions): Provider | Promise<Provider>;
}
