import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Hold } from "../pool/allowance.ts";
import { Gate } from "../pool/gate.ts";
import { type Failure, failureFrom } from "./failure.ts";

export interface RetryPolicy {
  /** Further attempts at one request. */
  retries: number;
  firstWaitMs: number;
  longestWaitMs: number;
  /** How long a provider that was answering may be down, or ask us to wait, before the run stops. */
  patienceMs: number;
  /** How long a batch job may take to show in the vendor's list, after the answer to its submission was lost. */
  lostJobMs: number;
}

export const DEFAULT_POLICY: RetryPolicy = {
  retries: 8,
  firstWaitMs: 500,
  longestWaitMs: 30_000,
  patienceMs: 30 * 60_000,
  lostJobMs: 30_000,
};

/** A job that has not shown in this time was never made, and its money is free again. */
export const neverMadeMs = ({ lostJobMs }: RetryPolicy) => 20 * lostJobMs;

/** So many rejections in a row must share a cause, so the run stops. */
const MOST_REJECTIONS_IN_A_ROW = 5;

export type Fate<Result> =
  | { status: "done"; result: Result }
  /** Others succeeded meanwhile, so the fault is this request's. */
  | { status: "failed"; failure: Failure }
  /** Nothing succeeded meanwhile, so the request is worth another turn. */
  | { status: "outage"; failure: Failure }
  | { status: "stopped" };

export interface StopDetails {
  /** The cause may pass by itself. */
  mayPass?: boolean;
  stopKind?: "ceiling" | "unreadable" | undefined;
}

interface RunOptions {
  /** The request may have been rejected before, so its rejection says nothing of the others. */
  leftBehind?: boolean;
  /** Gets the money for one attempt. Null means that there is none, and that the run has stopped. */
  reserve?: () => Promise<Hold | null>;
}

/** One run's retry policy: back-off with jitter, the server's wait hints, and when to give up. */
export class Scheduler {
  /** Why the run stopped early. */
  stopReason: string | null = null;
  /** The run stopped for a cause that may pass by itself. */
  mayPass = true;
  stopKind: StopDetails["stopKind"];
  onWait: (failure: Failure, waitMs: number) => void = () => {};

  readonly policy: RetryPolicy;
  /** The run's own limit. One request goes alone until it is widened. */
  readonly #ownGate = new Gate();
  /** The model's limit on this account, which other runs may share. */
  readonly #gate: Gate;
  readonly #stopped = new AbortController();
  /** Attempts are numbered as they start, so the first of these is the oldest in flight. */
  readonly #awaited = new Set<number>();
  #attempts = 0;
  #successes = 0;
  #lastSuccessAt = Number.NEGATIVE_INFINITY;
  #pausesInARow = 0;
  #rejectionsInARow = 0;

  constructor(policy: RetryPolicy, gate: Gate) {
    this.policy = policy;
    this.#gate = gate;
    this.#ownGate.widen(1);
    setMaxListeners(0, this.#stopped.signal);
  }

  get inFlight(): number {
    return this.#awaited.size;
  }

  get stopped(): AbortSignal {
    return this.#stopped.signal;
  }

  /** Lets requests go side by side, once one has shown that they work. */
  widen(concurrency: number): void {
    this.#ownGate.widen(concurrency);
  }

  /** Sends nothing more. Requests in flight go on. */
  stop(reason: string, { mayPass = false, stopKind }: StopDetails = {}): void {
    if (this.stopReason === null) [this.mayPass, this.stopKind] = [mayPass, stopKind];
    this.stopReason ??= reason;
    for (const gate of [this.#ownGate, this.#gate]) gate.turnAway(this);
    this.#stopped.abort();
  }

  /** Waits, unless the run stops or `wake` fires first. */
  async wait(ms: number, wake?: AbortSignal): Promise<void> {
    const signal = wake ? AbortSignal.any([this.stopped, wake]) : this.stopped;
    await sleep(ms, undefined, { signal }).catch(() => {});
  }

  /** Waits for the run's turn, then for money, then for the account's turn. Returns the way to give up the first two. */
  async #enter(reserve: RunOptions["reserve"]): Promise<(() => void) | null> {
    if (this.stopReason !== null || !(await this.#ownGate.enter(this))) return null;
    const hold = await reserve?.();
    const leave = () => {
      hold?.release();
      this.#ownGate.leave("success");
    };
    const isAdmitted = hold !== null && this.stopReason === null && (await this.#gate.enter(this));
    if (isAdmitted && this.stopReason === null) return leave;
    if (isAdmitted) this.#gate.leave("failure");
    leave();
    return null;
  }

  async run<Result>(
    attempt: () => Promise<Result>,
    { leftBehind = false, reserve }: RunOptions = {},
  ): Promise<Fate<Result>> {
    let successesAtFirstFailure: number | undefined;
    let attemptsAtFirstFailure: number | undefined;
    for (let failures = 0; ; failures++) {
      const leave = await this.#enter(reserve);
      if (!leave) break;
      const number = ++this.#attempts;
      this.#awaited.add(number);
      let failure: Failure;
      try {
        const result = await attempt();
        this.#succeeded();
        return { status: "done", result };
      } catch (error) {
        failure = failureFrom(error);
        this.#failed(failure, leftBehind);
      } finally {
        this.#awaited.delete(number);
        leave();
      }
      if (this.stopReason !== null) break;

      successesAtFirstFailure ??= this.#successes;
      attemptsAtFirstFailure ??= this.#attempts;
      const othersSucceed = this.#successes > successesAtFirstFailure;
      // Being refused while others get through is only this request's turn to wait.
      if (failure.kind === "rate-limit" && othersSucceed && this.policy.retries > 0) {
        successesAtFirstFailure = this.#successes;
        failures = 0;
      }
      if (failure.kind === "request") return { status: "failed", failure };
      if (failures >= this.policy.retries)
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
    if (retryAfterMs > this.policy.patienceMs) {
      this.stop(`${message} It asks us to wait ${Math.ceil(retryAfterMs / 60_000)} minutes.`, {
        mayPass: true,
      });
    }
    if (kind !== "rate-limit") {
      this.#gate.leave("failure");
      return;
    }
    const pauseMs = this.#waitAfter(failure, this.#pausesInARow);
    if (this.#awaited.size === 1 && this.#pausesInARow++ >= this.policy.retries && this.#outOfPatience()) {
      this.stop(`Every request is being refused. ${message}`, { mayPass: true });
    }
    // A wait that this run will not sit out is no reason to hold up the others.
    this.#gate.leaveRefused(this.stopReason === null ? pauseMs : 0);
  }

  #giveUp(failure: Failure, othersSucceed: boolean, attemptsAtFirstFailure: number): Fate<never> {
    if (othersSucceed || this.policy.retries === 0) return { status: "failed", failure };
    // A model can think about one alert for longer than another takes to use up its retries.
    const [oldest = Number.POSITIVE_INFINITY] = this.#awaited;
    if (oldest > attemptsAtFirstFailure && this.#outOfPatience())
      this.stop(`No request is getting through. ${failure.message}`, { mayPass: true });
    return { status: "outage", failure };
  }

  #outOfPatience(): boolean {
    return Date.now() - this.#lastSuccessAt > this.policy.patienceMs;
  }

  #waitAfter({ retryAfterMs }: Failure, failures: number): number {
    const backoff = Math.min(this.policy.longestWaitMs, this.policy.firstWaitMs * 2 ** failures);
    // Jitter only adds to a hint, so that we are never early.
    return Math.max(backoff * (0.5 + Math.random() / 2), retryAfterMs * (1.02 + Math.random() / 10));
  }
}
