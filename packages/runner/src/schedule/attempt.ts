import {
  isBlank,
  MAX_REPLY_BYTES,
  type Prompt,
  type Provider,
  ProviderError,
  type Reply,
  replySchema,
  validate,
} from "@aab/core";

/** Why a reply is the server's failure and not the model's answer, if it is. */
export function serverFaultIn(reply: Reply, wasOfferedTools: boolean): string | undefined {
  if (isBlank(reply)) return "The server sent an empty reply, and counted no token for it.";
  return reply.toolCalls?.length && !wasOfferedTools
    ? "The server sent a tool call, though no tool was offered."
    : undefined;
}

/** Calls a provider under a deadline, which holds even if the provider ignores its signal. */
export class Caller {
  readonly #provider: Provider;
  readonly #timeoutMs: number;
  readonly #inFlight = new Set<(error: Error) => void>();

  constructor(provider: Provider, timeoutMs: number) {
    this.#provider = provider;
    this.#timeoutMs = timeoutMs;
  }

  async call(prompt: Prompt): Promise<Reply> {
    const controller = new AbortController();
    const { promise: ended, reject } = Promise.withResolvers<never>();
    const end = (error: Error) => {
      reject(error);
      controller.abort();
    };
    const deadline = setTimeout(() => {
      end(
        new ProviderError(
          "transient",
          `No reply came in ${this.#timeoutMs / 1000} s. For a slow server, raise \`timeout\`.`,
        ),
      );
    }, this.#timeoutMs);
    this.#inFlight.add(end);
    try {
      const given = await Promise.race([ended, this.#provider.complete(prompt, controller.signal)]);
      const reply = validate(replySchema, given, "The provider's reply is not of the form { text, … }");
      const callsLength = reply.toolCalls ? JSON.stringify(reply.toolCalls).length : 0;
      if (reply.text.length + (reply.reasoning?.length ?? 0) + callsLength > MAX_REPLY_BYTES)
        throw new Error("The reply is over the limit of 16 MiB.");
      const fault = serverFaultIn(reply, prompt.tools !== undefined);
      if (fault) throw new ProviderError("transient", fault, undefined, { reply });
      return reply;
    } finally {
      clearTimeout(deadline);
      this.#inFlight.delete(end);
    }
  }

  abandonAll(): void {
    for (const end of this.#inFlight) end(new Error("The request was abandoned."));
  }
}
