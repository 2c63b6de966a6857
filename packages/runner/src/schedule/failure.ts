import { FAILURE_KINDS, type FailureKind, messageOf, type Reply, replySchema } from "@aab/core";
import * as z from "zod";

export interface Failure {
  kind: FailureKind;
  message: string;
  retryAfterMs: number;
  /** Asking again unchanged may work, now or later. */
  mayPass: boolean;
  /** What the server had made before it failed. */
  reply: Reply | undefined;
}

// Read by shape, because a custom provider has its own copy of ProviderError, or none.
const hints = z.object({
  kind: z.enum(FAILURE_KINDS).catch("request"),
  retryAfterMs: z.number().nonnegative().catch(0),
  mayPass: z.boolean().optional().catch(undefined),
  reply: replySchema.optional().catch(undefined),
});

export function failureFrom(error: unknown): Failure {
  const {
    kind,
    retryAfterMs,
    reply,
    mayPass = kind !== "fatal" && kind !== "request",
  } = hints.parse(Object(error));
  return { kind, retryAfterMs, reply, mayPass, message: messageOf(error) };
}
