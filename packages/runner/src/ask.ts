import { setImmediate as nextTurn } from "node:timers/promises";
import { type ModelSettings, messageOf, type Prompt, type Provider } from "@aab/core";
import { type Task, taskKey } from "./folder/format.ts";
import type { RunWriter } from "./folder/run-writer.ts";
import { Caller } from "./schedule/attempt.ts";
import { DEFAULT_POLICY, type RetryPolicy, Scheduler } from "./schedule/scheduler.ts";

export const DEFAULT_CONCURRENCY = 32;

export interface Progress {
  /** Replies stored, of those wanted, earlier ones included. */
  done: number;
  total: number;
  inFlight: number;
  spentUsd: number;
  /** What the run is waiting for. */
  note: string | null;
}

/** How to send requests. None of it is part of a run's identity. */
export interface AskOptions {
  /** The most requests at once. */
  concurrency?: number | undefined;
  timeoutMs?: number | undefined;
  policy?: Partial<RetryPolicy> | undefined;
  /** Stops sending, and waits for the requests in flight. */
  stop?: AbortSignal | undefined;
  /** Gives up the requests in flight too. */
  abandon?: AbortSignal | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}

export interface Job {
  writer: RunWriter;
  settings: ModelSettings;
  provider: Provider;
  /** Every request wanted. Those with a reply are not asked again. */
  tasks: readonly Task[];
  /** Called as each request is sent, so that images are not held in memory. */
  promptFor(task: Task): Prompt;
}

export interface AskResult {
  /** Replies that arrived in this call. */
  received: number;
  stopReason: string | null;
  failures: (Task & { message: string })[];
}

/** Time for the whole token cap at under six tokens a second, and at least ten minutes. */
function defaultTimeoutMs(maxTokens: number): number {
  return Math.max(600_000, maxTokens * 180);
}

/** Asks for every missing reply, and stores each as it arrives. */
export async function ask(
  { writer, settings, provider, tasks, promptFor }: Job,
  options: AskOptions = {},
): Promise<AskResult> {
  const { replies } = writer;
  const queue = tasks.filter((task) => !replies.answered.has(taskKey(task)));
  const missing = queue.length;
  const concurrency = Math.min(missing, options.concurrency ?? DEFAULT_CONCURRENCY);
  const maxTokens = settings.decoding.maxTokens ?? 0;
  const scheduler = new Scheduler(concurrency, { ...DEFAULT_POLICY, ...options.policy });
  const caller = new Caller(provider, options.timeoutMs ?? defaultTimeoutMs(maxTokens));
  const failures: AskResult["failures"] = [];
  let [next, received] = [0, 0];

  const report = (note: string | null) => {
    const done = tasks.length - missing + received;
    options.onProgress?.({
      done,
      total: tasks.length,
      inFlight: scheduler.inFlight,
      spentUsd: replies.spentUsd,
      note,
    });
  };
  scheduler.onWait = ({ message }, waitMs) => report(`retrying in ${Math.ceil(waitMs / 1000)} s: ${message}`);

  async function askFor(task: Task): Promise<void> {
    const prompt = promptFor(task);
    const verdict = await scheduler.run(async () => {
      const started = performance.now();
      const reply = await caller.call(prompt);
      const latencyMs = Math.round(performance.now() - started);
      // Stored before the gate opens again, so that a full disk stops the very next request.
      replies.append({ ...task, ...reply, latencyMs, costUsd: null, receivedAt: new Date().toISOString() });
      received++;
      if (writer.fault !== null) scheduler.stop(writer.fault);
    });
    if (verdict.status === "done") report(null);
    else if (verdict.status === "outage" && next < missing) queue.push(task);
    else if (verdict.status !== "stopped") failures.push({ ...task, message: verdict.failure.message });
  }

  async function work(): Promise<void> {
    while (scheduler.stopReason === null && next < queue.length) {
      await askFor(queue[next++] as Task).catch((error) => scheduler.stop(messageOf(error)));
      // A provider that never waits would otherwise starve signals and the lock's heartbeat.
      await nextTurn();
    }
  }

  const interrupt = () => scheduler.stop("Interrupted.");
  const abandon = () => {
    interrupt();
    caller.abandonAll();
  };
  if (options.stop?.aborted) interrupt();
  options.stop?.addEventListener("abort", interrupt);
  options.abandon?.addEventListener("abort", abandon);
  try {
    if (missing > 0) replies.reserve(concurrency * (4096 + 5 * maxTokens));
    report(null);
    await Promise.all(Array.from({ length: concurrency }, work));
    return { received, stopReason: scheduler.stopReason, failures };
  } finally {
    options.stop?.removeEventListener("abort", interrupt);
    options.abandon?.removeEventListener("abort", abandon);
    scheduler.stop("Finished.");
  }
}
