import { FAILURE_KINDS, type FailureKind, messageOf, type Reply, replySchema } from "@aab/core";
import * as z from "zod";

/** A `ProviderError`, with its defaults filled in. */
export interface Failure {
  kind: FailureKind;
  message: string;
  retryAfterMs: number;
  /** Asking again unchanged may work, now or later. */
  mayPass: boolean;
  billed: boolean;
  queueFull: boolean;
  reply: Reply | undefined;
}

const flag = z.boolean().optional().catch(undefined);

// Read by shape, because a custom provider has its own copy of ProviderError, or none.
const hints = z.object({
  kind: z.enum(FAILURE_KINDS).optional().catch(undefined),
  retryAfterMs: z.number().nonnegative().catch(0),
  mayPass: flag,
  billed: flag,
  queueFull: flag,
  reply: replySchema.optional().catch(undefined),
});

export function failureFrom(error: unknown): Failure {
  const {
    kind = "request",
    retryAfterMs,
    mayPass,
    billed,
    queueFull = false,
    reply,
  } = hints.parse(Object(error));
  return {
    kind,
    message: messageOf(error),
    retryAfterMs,
    mayPass: mayPass ?? (kind === "transient" || kind === "rate-limit"),
    billed: billed ?? (kind === "transient" || kind === "request"),
    queueFull,
    reply,
  };
}
