import { setImmediate as nextTurn } from "node:timers/promises";
import { isBlank, messageOf, type Prompt, type Provider, ProviderError, type Reply } from "@aab/core";
import { type Asking, DEFAULT_CONCURRENCY, type Queued } from "./asking.ts";
import { type Call, taskKey } from "./folder/format.ts";
import { Caller } from "./schedule/attempt.ts";
import { failureFrom } from "./schedule/failure.ts";
import type { Fate, Scheduler } from "./schedule/scheduler.ts";
import { solveTask } from "./solve.ts";

/** Until a reply has come, this many tasks take turns, so that one which always fails holds up no other. */
const FIRST_IN_TURN = 3;

const MOST_BUSY_MS = 500;

/** Time for the whole token cap at under six tokens a second, and at least ten minutes. */
function defaultTimeoutMs(maxTokens: number): number {
  return Math.max(600_000, maxTokens * 180);
}

/** Room on disk for one reply that uses the whole token cap. */
function mostReplyBytes(maxTokens: number): number {
  return 4096 + 5 * maxTokens;
}

/** Sends each request on its own: one at a time until a reply has come, and then many. */
export class DirectAsker {
  readonly #asking: Asking;
  readonly #scheduler: Scheduler;
  readonly #caller: Caller;
  readonly #maxTokens: number;
  /** Tasks that an earlier command went past without a reply. Some may fail every time. */
  readonly #leftBehind: ReadonlySet<string>;

  constructor(asking: Asking, scheduler: Scheduler, provider: Provider, leftBehind: ReadonlySet<string>) {
    this.#asking = asking;
    this.#scheduler = scheduler;
    this.#leftBehind = leftBehind;
    this.#maxTokens = asking.writer.info.decoding.maxTokens ?? 0;
    this.#caller = new Caller(provider, asking.options.timeoutMs ?? defaultTimeoutMs(this.#maxTokens));
  }

  /** A `trial` ends once its replies show that the rest can be risked. Returns the tasks that it did not see to their end. */
  async askAll(tasks: readonly Queued[], { trial = false } = {}): Promise<Queued[]> {
    const [asking, scheduler] = [this.#asking, this.#scheduler];
    const { concurrency = DEFAULT_CONCURRENCY, abandon, allowance } = asking.options;
    const workers = Math.min(tasks.length, trial ? 1 : concurrency);
    if (workers === 0 || scheduler.stopReason !== null) return [...tasks];
    const [queue, begun] = [[...tasks], [] as Queued[]];
    const proven = Promise.withResolvers<void>();
    let [next, underWay] = [0, 0];
    let oneEnded = Promise.withResolvers<void>();
    const isEnough = () => trial && asking.isProven && asking.room >= queue.length - next;

    const askFor = async ({ task, place }: Queued) => {
      const ended = await solveTask(asking, task, async (call, prompt) => {
        if (isEnough()) begun.push({ task, place });
        const fate = isEnough() ? ({ status: "stopped" } as const) : await this.#call(call, prompt, place);
        if (asking.isProven && !trial) {
          scheduler.widen(concurrency);
          proven.resolve();
        }
        if (fate.status === "outage" && next < tasks.length) queue.push({ task, place });
        else if ("failure" in fate) asking.fail(task, fate.failure);
        return fate.status === "done" ? fate.result : null;
      });
      if (ended) asking.finish(task);
      asking.report();
    };
    let yieldedAt = performance.now();
    const yieldTurn = () =>
      nextTurn().then(() => {
        yieldedAt = performance.now();
      });
    const work = async (_: unknown, worker: number) => {
      if (worker >= FIRST_IN_TURN) await proven.promise;
      while (scheduler.stopReason === null && next < queue.length && !isEnough()) {
        if (underWay >= asking.room) {
          if (underWay === 0) asking.stopAsUnreadable();
          else await oneEnded.promise;
          continue;
        }
        underWay++;
        const queued = queue[next++] as Queued;
        await askFor(queued).catch((error) => scheduler.stop(messageOf(error)));
        if (begun.at(-1)?.task !== queued.task) allowance?.unreserve(queued.place);
        underWay--;
        oneEnded.resolve();
        oneEnded = Promise.withResolvers();
        // A provider that never waits would otherwise starve signals and the lock's heartbeat.
        if (performance.now() - yieldedAt > MOST_BUSY_MS) await yieldTurn();
      }
      proven.resolve();
    };

    asking.writer.log.spare.reserve(workers * mostReplyBytes(this.#maxTokens));
    const abandonAll = () => this.#caller.abandonAll();
    abandon?.addEventListener("abort", abandonAll);
    await Promise.all(Array.from({ length: workers }, work));
    abandon?.removeEventListener("abort", abandonAll);
    return [...begun, ...queue.slice(next)];
  }

  async #call(call: Call, prompt: Prompt, place: number): Promise<Fate<Reply | null>> {
    const asking = this.#asking;
    const { allowance } = asking.options;
    // Waits for money before the gate, lest it block a conversation whose money is already reserved.
    if (allowance && asking.writer.info.manySteps) {
      const need = () => asking.costs.needFrom(call.step ?? 0, prompt, "direct");
      if (!(await allowance.reserve(need, place))) {
        asking.stopAtCeiling({ what: call.step ? "request" : "conversation", usd: need().aloneUsd });
        return { status: "stopped" };
      }
    }
    let worstUsd: number | null = null;
    return this.#scheduler.run(() => this.#attempt(call, prompt, worstUsd), {
      leftBehind: this.#leftBehind.has(taskKey(call)),
      async reserve() {
        worstUsd = asking.costs.worstCostOf(prompt, "direct");
        const hold = allowance ? await allowance.hold(worstUsd ?? 0, place) : { release() {} };
        if (!hold) asking.stopAtCeiling({ what: "request", usd: worstUsd ?? 0 });
        return hold;
      },
    });
  }

  /** Noted, sent and stored before the gate opens again, so that a full disk stops the very next request. */
  async #attempt(call: Call, prompt: Prompt, worstUsd: number | null): Promise<Reply | null> {
    const asking = this.#asking;
    const { writer } = asking;
    // What is free needs no note.
    const noted = worstUsd === 0 ? undefined : writer.log.noteAttempt(call, worstUsd);
    if (noted === null || writer.fault !== null) {
      if (noted) writer.log.endAttempt(noted, 0);
      throw new ProviderError("fatal", String(writer.fault), undefined, { mayPass: true });
    }
    const started = performance.now();
    const origin = () => ({ latencyMs: Math.round(performance.now() - started), attempt: noted?.attempt });
    let reply: Reply;
    try {
      reply = await this.#caller.call(prompt);
    } catch (error) {
      const { reply: made, billed, message } = failureFrom(error);
      const isWorthKeeping = made !== undefined && !isBlank(made);
      const costUsd = made ? asking.costs.of(made, "direct") : billed ? null : 0;
      if (noted) writer.log.endAttempt(noted, isWorthKeeping ? null : costUsd);
      if (isWorthKeeping) asking.store(call, made, { ...origin(), failure: message });
      throw error;
    }
    if (noted) writer.log.endAttempt(noted);
    return asking.store(call, reply, origin()) ? reply : null;
  }
}
