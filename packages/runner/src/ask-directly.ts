import { setImmediate as nextTurn } from "node:timers/promises";
import { messageOf } from "@aab/core";
import { type Task, taskKey } from "./folder/format.ts";
import { Caller } from "./schedule/attempt.ts";
import { failureFrom } from "./schedule/failure.ts";
import { DEFAULT_CONCURRENCY, type Session } from "./session.ts";

/** Time for the whole token cap at under six tokens a second, and at least ten minutes. */
function defaultTimeoutMs(maxTokens: number): number {
  return Math.max(600_000, maxTokens * 180);
}

/** Room on disk for one reply that uses the whole token cap. */
function mostReplyBytes(maxTokens: number): number {
  return 4096 + 5 * maxTokens;
}

/** The requests that an earlier command went past without a reply. Some may fail every time. */
function leftBehindIn(session: Session): Set<string> {
  const { tasks, writer } = session.job;
  const reached = tasks.findLastIndex((task) => writer.replies.answered.has(taskKey(task)));
  return new Set(session.unanswered(tasks.slice(0, reached + 1)).map(taskKey));
}

/** Alerts that take turns at going first, so that one which always fails holds up no other. */
const FIRST_IN_TURN = 3;

/** Sends each request on its own: one at a time until a reply has come, and then many. Returns those never sent. */
export async function askDirectly(
  session: Session,
  tasks: readonly Task[],
  { onlyFirst = false } = {},
): Promise<Task[]> {
  const { job, options, scheduler } = session;
  const { price, allowance } = options;
  const maxTokens = job.settings.decoding.maxTokens ?? 0;
  const caller = new Caller(job.provider, options.timeoutMs ?? defaultTimeoutMs(maxTokens));
  const leftBehind = leftBehindIn(session);
  const queue = tasks.toSorted(
    (a, b) => Number(leftBehind.has(taskKey(a))) - Number(leftBehind.has(taskKey(b))),
  );
  const proven = Promise.withResolvers<void>();
  let next = 0;

  async function askFor(task: Task): Promise<void> {
    const prompt = job.promptFor(task);
    const heldUsd = allowance && price ? session.worstCostOf(prompt, price) : 0;
    if (allowance && !(await allowance.hold(heldUsd))) return session.stopAtCeiling(heldUsd);
    let spentUsd = 0;
    try {
      const verdict = await scheduler.run(
        async () => {
          const started = performance.now();
          const latencyMs = () => Math.round(performance.now() - started);
          // A call that failed late has most likely been billed, and asking again needs room of its own.
          const charge = (usd: number) => {
            if (allowance?.tryHold(usd)) allowance.release(usd, usd);
            else if (allowance) {
              spentUsd = usd;
              session.stopAtCeiling(heldUsd);
            }
          };
          const reply = await caller
            .call(prompt, () => charge(heldUsd))
            .catch((error) => {
              const { reply: made, message } = failureFrom(error);
              if (made) charge(session.store(task, made, latencyMs(), price, message) ?? heldUsd);
              throw error;
            });
          // Stored before the gate opens again, so that a full disk stops the very next request.
          spentUsd = session.store(task, reply, latencyMs(), price) ?? heldUsd;
        },
        leftBehind.has(taskKey(task)),
      );
      if (verdict.status === "done") session.report();
      else if (verdict.status === "outage" && next < tasks.length) queue.push(task);
      else if (verdict.status !== "stopped")
        session.failures.push({
          ...task,
          message: verdict.failure.message,
          mayPass: verdict.failure.mayPass,
        });
    } finally {
      allowance?.release(heldUsd, spentUsd);
    }
  }

  async function work(_: unknown, worker: number): Promise<void> {
    if (worker >= FIRST_IN_TURN) await proven.promise;
    while (scheduler.stopReason === null && next < queue.length && !(onlyFirst && session.isProven)) {
      await askFor(queue[next++] as Task).catch((error) => scheduler.stop(messageOf(error)));
      if (session.isProven) {
        scheduler.open();
        proven.resolve();
      }
      // A provider that never waits would otherwise starve signals and the lock's heartbeat.
      await nextTurn();
    }
    proven.resolve();
  }

  const workers = Math.min(tasks.length, onlyFirst ? 1 : (options.concurrency ?? DEFAULT_CONCURRENCY));
  if (workers === 0) return [];
  job.writer.replies.reserve(workers * mostReplyBytes(maxTokens));
  const abandon = () => caller.abandonAll();
  options.abandon?.addEventListener("abort", abandon);
  await Promise.all(Array.from({ length: workers }, work));
  options.abandon?.removeEventListener("abort", abandon);
  return queue.slice(next);
}
