import { FAILURE_KINDS, type FailureKind, messageOf } from "@aab/core";
import * as z from "zod";

export interface Failure {
  kind: FailureKind;
  message: string;
  retryAfterMs: number;
}

// Read by shape, because a custom provider has its own copy of ProviderError, or none.
const hints = z.object({
  kind: z.enum(FAILURE_KINDS).catch("request"),
  retryAfterMs: z.number().nonnegative().catch(0),
});

export function failureFrom(error: unknown): Failure {
  return { ...hints.parse(Object(error)), message: messageOf(error) };
}
