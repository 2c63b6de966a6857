import type { Reply } from "@aab/core";
import { breaksSchema } from "@aab/parser/marks";
import { ofOtherModels, predecessorsOf } from "./adopt.ts";
import {
  ceilingReached,
  lostMoneyAdvice,
  otherModelAdvice,
  otherModelInBatchAdvice,
  raiseAdvice,
  tooManyRounds,
} from "./advice.ts";
import {
  type Call,
  callKey,
  type SetAsideReply,
  type StoredReply,
  type Task,
  taskKey,
} from "./folder/format.ts";
import type { Journal } from "./folder/journal.ts";
import type { RunWriter } from "./folder/run-writer.ts";
import { Costs } from "./money/costs.ts";
import type { AskOptions, AskResult } from "./options.ts";
import { Readability } from "./readability.ts";
import { DEFAULT_POLICY, neverMadeMs, type RetryPolicy, type StopDetails } from "./schedule/scheduler.ts";
import { isRunsModel } from "./served-model.ts";

export const DEFAULT_CONCURRENCY = 32;

/** A task with its number in the order of asking, which is what a shared budget goes by. */
export interface Queued {
  task: Task;
  place: number;
}

/** Where a reply came from, and as its `failure`, why it is no answer. */
type Origin = Pick<SetAsideReply, "latencyMs" | "attempt" | "batchKey" | "failure">;

const wayOf = ({ batchKey }: Pick<Origin, "batchKey">) => (batchKey === undefined ? "direct" : "batch");

/** A run while it is asked. Direct requests and batches share its progress, and its one way to store a reply. */
export class Asking {
  readonly writer: RunWriter;
  readonly options: AskOptions;
  readonly policy: RetryPolicy;
  readonly failures: AskResult["failures"] = [];
  readonly costs: Costs;
  readonly readability: Readability | undefined;
  received = 0;
  /** A reply has shown that the key, the model and the settings work. */
  isProven = false;
  /** An earlier command was answered by another model, and that has not been settled. */
  metOtherModel = false;
  /** The worst cost of the first task's request in a batch. It is set only under a ceiling. */
  sampleBatchUsd = 0;
  /** Why the run will stop once its open jobs are collected. */
  comingStop: string | null = null;
  /** The host that answers, once the provider is connected. */
  host: string | undefined;
  onStop: (reason: string, details?: StopDetails) => void = () => {};
  inFlight = () => 0;
  readonly #wanted: Set<string>;
  readonly #done: Set<string>;
  readonly #isUnanswered = (call: Call) => !this.journal.answered.has(callKey(call));

  constructor(writer: RunWriter, options: AskOptions) {
    this.writer = writer;
    this.options = options;
    this.policy = { ...DEFAULT_POLICY, ...options.policy };
    this.costs = new Costs(writer, options);
    this.readability = options.flawIn && new Readability(writer, options.tasks, options.flawIn);
    this.#wanted = new Set(options.tasks.map(taskKey));
    this.#done = new Set(options.tasks.filter((task) => this.journal.isFinished(task)).map(taskKey));
  }

  get journal(): Journal {
    return this.writer.log.journal;
  }

  /** How many tasks may be under way at once, given how the replies so far have read. */
  get room(): number {
    return this.readability?.room ?? Number.POSITIVE_INFINITY;
  }

  stopAsUnreadable(): void {
    if (this.readability) this.onStop(this.readability.advice({ hasMore: true }), { stopKind: "unreadable" });
  }

  finish(task: Task): void {
    this.writer.log.finish(task);
    if (this.writer.info.manySteps) this.costs.countFinished(task);
    this.#countIfDone(task);
  }

  fail({ id, repeat }: Task, { message, mayPass }: { message: string; mayPass: boolean }): void {
    if (this.#wanted.has(taskKey({ id, repeat }))) this.failures.push({ id, repeat, message, mayPass });
  }

  report(note: string | null = null): void {
    this.options.onProgress?.({
      done: this.#done.size,
      total: this.#wanted.size,
      inFlight: this.inFlight(),
      spentUsd: this.journal.ledger.knownUsd,
      note,
    });
  }

  /** `next` is what found no money. */
  stopAtCeiling(next: { what: "request" | "conversation"; usd: number }): void {
    const { allowance } = this.options;
    if (!allowance) return;
    const [{ ceilingUsd }, shortfall, { spending }] = [allowance, allowance.shortfall(), this.journal];
    const lostUsd = allowance.lostUsdInWayOf(next.usd);
    const cause = shortfall?.atOnceUsd
      ? tooManyRounds(ceilingUsd, shortfall)
      : ceilingReached(next, ceilingUsd, spending);
    const wayOn =
      lostUsd > 0 ? lostMoneyAdvice(lostUsd, neverMadeMs(this.policy)) : raiseAdvice(shortfall, spending);
    this.onStop(`${cause} ${wayOn}`, { mayPass: lostUsd > 0, stopKind: "ceiling" });
  }

  /** Moves in this run's own replies that are now known to be its model's. Returns those that still await the user's word. */
  adoptSetAside(): StoredReply[] {
    const own = ofOtherModels(this.journal.setAside).filter(this.#isUnanswered);
    if (this.options.adopt)
      this.writer.adopt(
        own.flatMap(({ servedModel }) => (this.#isOurs(servedModel) ? [] : (servedModel ?? []))),
      );
    for (const { costStated: _stated, ...reply } of own)
      if (this.#isOurs(reply.servedModel)) this.#append(reply);
    this.metOtherModel = own.some(this.#isUnanswered);
    return own.filter(this.#isUnanswered);
  }

  /** Moves in what this model answered for runs beside this one. Returns the folder of one that has more of it to collect. */
  takeOver(): string | undefined {
    if (this.#done.size === this.#wanted.size) return undefined;
    const isNeeded = (call: Call) => this.#wanted.has(taskKey(call)) && this.#isUnanswered(call);
    const predecessors = predecessorsOf(this.writer, (served) => this.#isOurs(served));
    for (const { costStated, ...reply } of predecessors.flatMap(({ replies }) => replies).filter(isNeeded)) {
      // The other run knew only the price of the model that it asked for.
      const costUsd = costStated ? reply.costUsd : this.costs.of({ ...reply, costUsd: null }, wayOf(reply));
      this.#append({ ...reply, costUsd });
    }
    return predecessors.find(({ uncollected }) => uncollected.some(isNeeded))?.dir;
  }

  /** Buys nothing more, and stops once the open jobs are in. They are paid for, and a later run may need them. */
  stopOnceCollected(reason: string): void {
    this.comingStop ??= reason;
    this.options.allowance?.close();
  }

  /** Stores a reply at once, and stops the run if no more should be bought. True if it is the model's answer. */
  store(call: Call, reply: Reply, { failure, ...origin }: Origin): boolean {
    const { writer } = this;
    const costUsd = this.costs.of(reply, wayOf(origin));
    const receivedAt = new Date().toISOString();
    const stored = { ...call, ...reply, costUsd, ...origin, host: this.host, receivedAt };
    const isAnswer = failure === undefined && this.#isOurs(reply.servedModel);

    if (!isAnswer) {
      const costStated = (costUsd !== null && costUsd === reply.costUsd) || undefined;
      writer.log.setAside({ ...stored, failure, costStated });
      if (failure === undefined) this.#stopForOtherModel(stored);
    } else if (!this.#append(stored))
      writer.log.setAside({ ...stored, failure: "Its alert had a reply already." });
    // A filter may refuse a request before the model or its settings are looked at.
    else if (!this.isProven && reply.finish !== "refused") {
      this.isProven = true;
      this.#checkFirst(stored);
    }
    if (writer.fault !== null) this.onStop(writer.fault, { mayPass: true });
    return isAnswer;
  }

  #stopForOtherModel(reply: StoredReply): void {
    const { info } = this.writer;
    if (wayOf(reply) === "direct") this.onStop(otherModelAdvice(info, reply.servedModel));
    else this.stopOnceCollected(otherModelInBatchAdvice(info, reply.servedModel));
  }

  #isOurs(served: string | null): boolean {
    // As the folder has them, so that a later command cannot bring another model in unmarked.
    const { model, standsFor, adopted = [] } = this.writer.info;
    return isRunsModel([model.id, standsFor, ...adopted], served);
  }

  #append(reply: StoredReply): boolean {
    if (!this.writer.log.append(reply)) return false;
    this.received++;
    this.readability?.read(reply);
    this.#countIfDone(reply);
    return true;
  }

  #countIfDone(task: Task): void {
    if (!this.journal.isFinished(task)) return;
    this.readability?.count(task);
    if (this.#wanted.has(taskKey(task))) this.#done.add(taskKey(task));
  }

  /** The first reply shows whether the server keeps to a schema, and counts tokens. If it is the run's first, the user decides whether to go on. */
  #checkFirst(reply: StoredReply): void {
    const { allowance, price, onNotice } = this.options;
    const mayStop = this.journal.modelReplies === 1 && this.#done.size < this.#wanted.size;
    if (mayStop && this.writer.info.prompt?.schema && breaksSchema(reply))
      this.onStop(
        "The server did not hold the reply to the schema, so this run cannot be ranked. Use a server that supports structured output, and another folder.",
      );
    // A call that came as an error has no count, whatever the server's replies have.
    if (reply.costUsd !== null || !price || (reply.toolCalls && reply.finishReason === "error")) return;
    const problem = "The server reports no token usage, so what this run costs is unknown.";
    if (allowance && mayStop)
      this.onStop(
        `${problem} If it goes on, each reply counts against the ceiling as if it used the whole token cap.`,
        { mayPass: true },
      );
    else onNotice?.(problem);
  }
}
