import { costOf, type ModelSettings, type Price, type Prompt, type Provider, type Reply } from "@aab/core";
import { type StoredReply, type Task, taskKey } from "./folder/format.ts";
import type { RunWriter } from "./folder/run-writer.ts";
import type { Allowance } from "./money/budget.ts";
import { inputTokensOf, worstCost } from "./money/estimate.ts";
import { DEFAULT_POLICY, type RetryPolicy, Scheduler } from "./schedule/scheduler.ts";
import { isRunsModel } from "./served-model.ts";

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
  /** Use the vendor's Batch API. */
  batch?: boolean | undefined;
  price?: Price | null | undefined;
  /** Needs a price. */
  allowance?: Allowance | undefined;
  /** Stops sending, and waits for the requests in flight. */
  stop?: AbortSignal | undefined;
  /** Gives up the requests in flight too. */
  abandon?: AbortSignal | undefined;
  /** Something that the user should know now, though the run goes on. */
  onNotice?: ((message: string) => void) | undefined;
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
  failures: (Task & { message: string; mayPass: boolean })[];
  /** Asking again with nothing changed may get further. */
  retryHelps: boolean;
}

/** What asking directly and asking in batches share: one scheduler, and one way to store a reply. */
export class Session {
  readonly job: Job;
  readonly options: AskOptions;
  readonly scheduler: Scheduler;
  readonly failures: AskResult["failures"] = [];
  received = 0;
  /** A reply has shown that the key, the model and the settings work. */
  isProven = false;
  readonly #wanted: Set<string>;
  #done: number;

  constructor(job: Job, options: AskOptions) {
    this.job = job;
    this.options = options;
    this.#wanted = new Set(job.tasks.map(taskKey));
    this.#done = job.tasks.length - this.unanswered().length;
    this.scheduler = new Scheduler(options.concurrency ?? DEFAULT_CONCURRENCY, {
      ...DEFAULT_POLICY,
      ...options.policy,
    });
    this.scheduler.onWait = ({ message }, waitMs) =>
      this.report(`retrying in ${Math.ceil(waitMs / 1000)} s: ${message}`);
  }

  unanswered(tasks = this.job.tasks): Task[] {
    return tasks.filter((task) => !this.job.writer.replies.answered.has(taskKey(task)));
  }

  /** Of an earlier command's tasks, those that this one wants too. */
  stillWanted(tasks: readonly Task[]): Task[] {
    return this.unanswered(tasks).filter((task) => this.#wanted.has(taskKey(task)));
  }

  report(note: string | null = null): void {
    const { spentUsd } = this.job.writer.replies;
    this.options.onProgress?.({
      done: this.#done,
      total: this.#wanted.size,
      inFlight: this.scheduler.inFlight,
      spentUsd,
      note,
    });
  }

  worstCostOf(prompt: Prompt, price: Price): number {
    const inputTokens = Math.max(
      inputTokensOf(prompt, "most"),
      Math.ceil(1.05 * this.job.writer.replies.mostInputTokens),
    );
    return worstCost(inputTokens, this.job.settings.decoding.maxTokens ?? 0, price);
  }

  stopAtCeiling(nextUsd: number): void {
    const [ceiling, spent] = [this.options.allowance?.ceilingUsd, this.job.writer.replies.spentUsd];
    this.scheduler.stop(
      `The next request could cost $${nextUsd.toFixed(2)}, which would pass --max-cost $${ceiling}; this run has cost $${spent.toFixed(2)}. Raise --max-cost.`,
    );
  }

  /** Moves in the replies that were set aside under a name which is now known to be this model's. Returns what the rest cost. */
  adoptSetAside(): number {
    const { writer, settings } = this.job;
    let usd = 0;
    for (const { failure, ...reply } of writer.repliesSetAside()) {
      if (failure === undefined && isRunsModel(settings, reply.servedModel)) this.#append(reply);
      else usd += reply.costUsd ?? 0;
    }
    return usd;
  }

  #append(reply: StoredReply): void {
    if (!this.job.writer.replies.append(reply)) return;
    this.received++;
    if (this.#wanted.has(taskKey(reply))) this.#done++;
  }

  /** The first reply shows whether the server counts tokens. Under a ceiling, the user decides whether to go on without. */
  #checkUsage({ costUsd, usage }: StoredReply): void {
    const { allowance, price, onNotice } = this.options;
    if (usage?.inputTokens || costUsd !== null || !price) return;
    const problem = "The server reports no token usage, so what this run costs is unknown.";
    if (allowance && this.job.writer.replies.answered.size === 1 && this.#done < this.#wanted.size) {
      this.scheduler.stop(
        `${problem} If it goes on, each reply counts against the ceiling as if it used the whole token cap.`,
        { mayPass: true },
      );
    } else onNotice?.(problem);
  }

  /**
   * Stores a reply at once, and stops the run if no more should be bought. One that ended in a `failure` is
   * set aside. Returns its cost, if that is known.
   */
  store(
    task: Task,
    reply: Reply,
    latencyMs: number | null,
    price: Price | null | undefined,
    failure?: string,
  ): number | null {
    const { writer, settings } = this.job;
    const isFree = price?.input === 0 && price.output === 0;
    // No request is empty, so a server that counts no input has not counted.
    const costUsd =
      reply.costUsd ?? (isFree ? 0 : price && reply.usage?.inputTokens ? costOf(reply.usage, price) : null);
    const stored = { ...task, ...reply, latencyMs, costUsd, receivedAt: new Date().toISOString() };

    if (failure !== undefined) writer.setAside({ ...stored, failure });
    else if (!isRunsModel(settings, reply.servedModel)) {
      const { api, id } = settings.model;
      this.scheduler.stop(
        `The server answered with the model ${reply.servedModel}, not ${id}, so its replies are set aside. If ${id} is only the server's name for it, give --model ${api}/${reply.servedModel} --model-id ${id}, which keeps them. Otherwise ${id} may be retired.`,
      );
      writer.setAside(stored);
    } else {
      this.#append(stored);
      // A filter may refuse a request before the model or its settings are looked at.
      if (!this.isProven && reply.finish !== "refused") {
        this.isProven = true;
        this.#checkUsage(stored);
      }
    }
    if (writer.fault !== null) this.scheduler.stop(writer.fault);
    return costUsd;
  }
}
