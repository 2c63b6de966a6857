import type { ModelReply } from "./reply.ts";

/**
 * - `transient`: try again.
 * - `rate-limit`: try again, and send less.
 * - `request`: this request cannot succeed, but others may.
 * - `fatal`: no request can succeed, so stop the run.
 */
export const FAILURE_KINDS = ["transient", "rate-limit", "request", "fatal"] as const;
export type FailureKind = (typeof FAILURE_KINDS)[number];

export interface FailureDetails {
  /** What the server had made before it failed. It is kept and its usage is counted, but it is never scored. */
  reply?: ModelReply | undefined;
  /** False if the server turned the request away, and true if it may have charged for it. */
  billed?: boolean | undefined;
  /** Of a fatal failure: the same command will work once a quota resets or credit is added. */
  mayPass?: boolean | undefined;
  /** A batch was turned away because the account has too much queued. */
  queueFull?: boolean | undefined;
}

/** The runner reads these fields off any error, so a provider need not import this class. */
export class ProviderError extends Error implements FailureDetails {
  override readonly name = "ProviderError";
  readonly kind: FailureKind;
  readonly retryAfterMs: number | undefined;
  readonly reply: ModelReply | undefined;
  readonly billed: boolean | undefined;
  readonly mayPass: boolean | undefined;
  readonly queueFull: boolean | undefined;

  constructor(kind: FailureKind, message: string, retryAfterMs?: number, details: FailureDetails = {}) {
    super(message);
    this.kind = kind;
    this.retryAfterMs = retryAfterMs;
    this.reply = details.reply;
    this.billed = details.billed;
    this.mayPass = details.mayPass;
    this.queueFull = details.queueFull;
  }
}
