import { FAILURE_KINDS, messageOf, replySchema } from "@aab/core";
import * as z from "zod";

const flag = z.boolean().optional().catch(undefined);

// Read by shape, because a custom provider has its own copy of ProviderError, or none.
const hints = z.object({
  kind: z.enum(FAILURE_KINDS).catch("request"),
  retryAfterMs: z.number().nonnegative().catch(0),
  mayPass: flag,
  billed: flag,
  queueFull: z.boolean().catch(false),
  reply: replySchema.optional().catch(undefined),
});

/** A `ProviderError`, with its defaults filled in. */
export function failureFrom(error: unknown) {
  const { kind, mayPass, billed, ...given } = hints.parse(Object(error));
  return {
    ...given,
    kind,
    message: messageOf(error),
    /** Asking again unchanged may work, now or later. */
    mayPass: mayPass ?? (kind === "transient" || kind === "rate-limit"),
    billed: billed ?? (kind === "transient" || kind === "request"),
  };
}
export type Failure = ReturnType<typeof failureFrom>;
