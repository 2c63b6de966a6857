import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { type Failure, failureFrom } from "./failure.ts";
import { Gate } from "./gate.ts";

export interface RetryPolicy {
  /** Further attempts at one request. */
  retries: number;
  firstWaitMs: number;
  longestWaitMs: number;
  /** How long a provider that was answering may be down, or ask us to wait, before the run stops. */
  patienceMs: number;
}

export const DEFAULT_POLICY: RetryPolicy = {
  retries: 8,
  firstWaitMs: 500,
  longestWaitMs: 30_000,
  patienceMs: 30 * 60_000,
};

/** Requests rejected one after another share a cause. */
const MOST_REJECTIONS_IN_A_ROW = 5;

export type Verdict<Result> =
  | { status: "done"; result: Result }
  /** Others succeeded meanwhile, so the fault is this request's. */
  | { status: "failed"; failure: Failure }
  /** Nothing succeeded meanwhile, so the request is worth another turn. */
  | { status: "outage"; failure: Failure }
  | { status: "stopped" };

/** The one retry policy: back-off with jitter, the server's wait hints, and when to give up. */
export class Scheduler {
  /** Why the run stopped early. */
  stopReason: string | null = null;
  /** The run stopped for a cause that may pass by itself. */
  mayPass = true;
  onWait: (failure: Failure, waitMs: number) => void = () => {};

  readonly #policy: RetryPolicy;
  readonly #gate: Gate;
  readonly #stopped = new AbortController();
  /** Attempts are numbered as they start, so the first of these is the oldest in flight. */
  readonly #awaited = new Set<number>();
  #attempts = 0;
  #successes = 0;
  #lastSuccessAt = Number.NEGATIVE_INFINITY;
  #pausesInARow = 0;
  #rejectionsInARow = 0;

  constructor(concurrency: number, policy: RetryPolicy) {
    this.#policy = policy;
    this.#gate = new Gate(concurrency);
    setMaxListeners(0, this.#stopped.signal);
  }

  get inFlight(): number {
    return this.#gate.inFlight;
  }

  /** Lets requests go side by side, once one has shown that they work. */
  open(): void {
    this.#gate.open();
  }

  /** Sends nothing more. Requests in flight go on. */
  stop(reason: string, { mayPass = false } = {}): void {
    if (this.stopReason === null) this.mayPass = mayPass;
    this.stopReason ??= reason;
    this.#gate.close();
    this.#stopped.abort();
  }

  /** Waits, unless the run stops first. */
  async wait(ms: number): Promise<void> {
    await sleep(ms, undefined, { signal: this.#stopped.signal }).catch(() => {});
  }

  /** `leftBehind` marks a request that may have been rejected before, so its rejection says nothing of the others. */
  async run<Result>(attempt: () => Promise<Result>, leftBehind = false): Promise<Verdict<Result>> {
    let successesAtFirstFailure: number | undefined;
    let attemptsAtFirstFailure: number | undefined;
    for (let failures = 0; await this.#gate.enter(); failures++) {
      const number = ++this.#attempts;
      this.#awaited.add(number);
      let failure: Failure;
      try {
        const result = await attempt();
        this.#succeeded();
        return { status: "done", result };
      } catch (error) {
        failure = failureFrom(error);
      } finally {
        this.#awaited.delete(number);
      }
      this.#failed(failure, leftBehind);
      if (this.stopReason !== null) break;

      successesAtFirstFailure ??= this.#successes;
      attemptsAtFirstFailure ??= this.#attempts;
      const othersSucceed = this.#successes > successesAtFirstFailure;
      // Being refused while others get through is only this request's turn to wait.
      if (failure.kind === "rate-limit" && othersSucceed && this.#policy.retries > 0) {
        successesAtFirstFailure = this.#successes;
        failures = 0;
      }
      if (failure.kind === "request") return { status: "failed", failure };
      if (failures >= this.#policy.retries)
        return this.#giveUp(failure, othersSucceed, attemptsAtFirstFailure);

      const waitMs = this.#waitAfter(failure, failures);
      this.onWait(failure, waitMs);
      await this.wait(waitMs);
    }
    return { status: "stopped" };
  }

  #succeeded(): void {
    this.#successes++;
    this.#lastSuccessAt = Date.now();
    this.#pausesInARow = this.#rejectionsInARow = 0;
    this.#gate.leave("success");
  }

  #failed(failure: Failure, leftBehind: boolean): void {
    const { kind, message, retryAfterMs } = failure;
    if (kind === "fatal") this.stop(message, failure);
    if (kind === "request" && !leftBehind && ++this.#rejectionsInARow >= MOST_REJECTIONS_IN_A_ROW) {
      this.stop(`${MOST_REJECTIONS_IN_A_ROW} requests in a row were rejected. The last: ${message}`);
    }
    if (retryAfterMs > this.#policy.patienceMs) {
      this.stop(`${message} It asks us to wait ${Math.ceil(retryAfterMs / 60_000)} minutes.`, {
        mayPass: true,
      });
    }
    if (kind !== "rate-limit") {
      this.#gate.leave("failure");
      return;
    }
    const pauseMs = this.#waitAfter(failure, this.#pausesInARow);
    if (this.#gate.inFlight === 1 && this.#pausesInARow++ >= this.#policy.retries && this.#outOfPatience()) {
      this.stop(`Every request is being refused. ${message}`, { mayPass: true });
    }
    this.#gate.leaveRefused(pauseMs);
  }

  #giveUp(failure: Failure, othersSucceed: boolean, attemptsAtFirstFailure: number): Verdict<never> {
    if (othersSucceed || this.#policy.retries === 0) return { status: "failed", failure };
    // A model can think about one alert for longer than another takes to use up its retries.
    const [oldest = Number.POSITIVE_INFINITY] = this.#awaited;
    if (oldest > attemptsAtFirstFailure && this.#outOfPatience())
      this.stop(`No request is getting through. ${failure.message}`, { mayPass: true });
    return { status: "outage", failure };
  }

  #outOfPatience(): boolean {
    return Date.now() - this.#lastSuccessAt > this.#policy.patienceMs;
  }

  #waitAfter({ retryAfterMs }: Failure, failures: number): number {
    const backoff = Math.min(this.#policy.longestWaitMs, this.#policy.firstWaitMs * 2 ** failures);
    // Jitter only adds to a hint, so that we are never early.
    return Math.max(backoff * (0.5 + Math.random() / 2), retryAfterMs * (1.02 + Math.random() / 10));
  }
}
