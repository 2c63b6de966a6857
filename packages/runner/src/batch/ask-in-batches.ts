import { type BatchApi, counted, type Provider, ProviderError } from "@aab/core";
import type { Asking, Queued } from "../asking.ts";
import type { Batch } from "../folder/batch-log.ts";
import { type Call, taskKey } from "../folder/format.ts";
import type { Hold } from "../pool/allowance.ts";
import { Gate } from "../pool/gate.ts";
import type { QueueRoom } from "../pool/queue-room.ts";
import { failureFrom } from "../schedule/failure.ts";
import { neverMadeMs, Scheduler } from "../schedule/scheduler.ts";
import { abandonable } from "./abandonable.ts";
import { collect, Unaccounted } from "./collect.ts";
import { type Draft, draftBatch, nextStep } from "./draft.ts";
import { Rounds } from "./rounds.ts";

const LONGEST_POLL_MS = 60_000;

const ageOf = ({ notedAt }: Batch) => Date.now() - Date.parse(notedAt);

/** Collects the batches that an earlier command left open. With the `batch` option, each round also takes every waiting task one step on. */
export class BatchAsker {
  readonly #asking: Asking;
  readonly #api: BatchApi;
  /** Its own, since a poll must not queue behind other runs' requests. */
  readonly #scheduler: Scheduler;
  readonly #room: QueueRoom;
  readonly #rounds: Rounds;
  /** The open batches that this command is waiting for, and the money that each holds. */
  readonly #awaited = new Map<Batch, Hold[]>();
  readonly #queued = new Map<string, Queued>();
  #waiting: Queued[] = [];
  #submissionsLost = 0;

  constructor(asking: Asking, run: Scheduler, provider: Provider, room: QueueRoom) {
    const vendor = provider.batchApi?.();
    if (!vendor) throw new Error(`${asking.writer.info.name} has no Batch API. Leave out \`batch\`.`);
    const { abandon } = asking.options;
    this.#asking = asking;
    this.#room = room;
    this.#rounds = new Rounds(asking);
    this.#api = abandon ? abandonable(vendor, abandon) : vendor;
    const gate = new Gate();
    gate.widen(1);
    this.#scheduler = new Scheduler(run.policy, gate);
    this.#scheduler.onWait = run.onWait;
    for (const [from, to] of [
      [run, this.#scheduler],
      [this.#scheduler, run],
    ] as const)
      from.stopped.addEventListener("abort", () => to.stop(String(from.stopReason), from));
  }

  holds(tag: string): boolean {
    return this.#awaited.keys().some((batch) => batch.tag === tag);
  }

  /** Returns the tasks that are left to ask directly. */
  async askAll(tasks: readonly Queued[]): Promise<Queued[]> {
    const [asking, scheduler] = [this.#asking, this.#scheduler];
    const { journal, options } = asking;
    for (const queued of tasks) this.#queued.set(taskKey(queued.task), queued);
    const { submitted } = journal.batches;
    this.#waiting = tasks.filter(({ task }) => !submitted.has(taskKey(task)));
    for (const batch of journal.batches.open) {
      const hold = options.allowance?.holdAnyway(journal.outstandingIn(batch, asking.sampleBatchUsd).usd);
      this.#awaited.set(batch, hold ? [hold] : []);
    }
    const hasWork = () => this.#awaited.size > 0 || this.#hasMoreToSubmit();
    const leaveRoom = this.#room.join(() => this.#requestsAwaited());
    try {
      for (
        let waitMs = scheduler.policy.firstWaitMs;
        scheduler.stopReason === null && hasWork();
        waitMs *= 1.5
      ) {
        const [received, roomFreed] = [asking.received, this.#room.freed];
        // A lost job that has turned up may spare its alerts a second one.
        for (const batch of journal.batches.open) if (batch.jobIds.length === 0) await this.#lookFor(batch);
        await this.#submitWaiting();
        for (const batch of journal.batches.open) if (batch.jobIds.length > 0) await this.#collect(batch);
        if (asking.received > received) waitMs = scheduler.policy.firstWaitMs;
        else if (hasWork()) {
          const wake = this.#hasMoreToSubmit() ? roomFreed : undefined;
          await scheduler.wait(Math.min(waitMs, this.#longestWaitMs()), wake);
        }
      }
    } finally {
      leaveRoom();
      for (const batch of this.#awaited.keys()) this.#letGo(batch);
    }
    // What is left goes to a trial, one at a time, which must not wait for the money of the others.
    if (options.batch) for (const { place } of this.#waiting) options.allowance?.unreserve(place);
    return this.#waiting.filter(({ task }) => !journal.isFinished(task));
  }

  #hasMoreToSubmit(): boolean {
    const [{ options, comingStop, room }, { length }] = [this.#asking, this.#waiting];
    return Boolean(options.batch) && comingStop === null && length > 0 && length <= room;
  }

  #longestWaitMs(): number {
    const isLookingForOne = this.#awaited.keys().some(({ jobIds }) => jobIds.length === 0);
    return isLookingForOne ? this.#scheduler.policy.lostJobMs / 10 : LONGEST_POLL_MS;
  }

  /** Stops waiting for a batch. If it is still open, its worst cost now counts as spent. */
  #letGo(batch: Batch): void {
    const holds = this.#awaited.get(batch) ?? [];
    this.#awaited.delete(batch);
    for (const hold of holds) hold.release();
  }

  #requeue(calls: readonly Call[]): void {
    const busy = new Set(this.#awaited.keys().flatMap(({ tasks }) => tasks.map(taskKey)));
    const again = calls.flatMap((call) =>
      busy.has(taskKey(call)) ? [] : (this.#queued.get(taskKey(call)) ?? []),
    );
    this.#waiting = [...new Set([...again, ...this.#waiting])].sort((a, b) => a.place - b.place);
  }

  #requestsAwaited(): number {
    return this.#awaited.keys().reduce((sum, { tasks }) => sum + tasks.length, 0);
  }

  async #submitWaiting(): Promise<void> {
    while (this.#scheduler.stopReason === null && this.#hasMoreToSubmit()) {
      if (!(await this.#rounds.admit(this.#waiting.length, { mayWait: this.#awaited.size === 0 }))) return;
      const most = this.#room.roomFor(this.#waiting.length);
      const { draft, left, refusedUsd } = await draftBatch(this.#asking, this.#api, this.#waiting, most);
      this.#waiting = left;
      this.#rounds.drafted({ isEmpty: !draft, refusedUsd });
      if (draft ? !(await this.#submit(draft)) : refusedUsd === undefined) return;
      if (draft) this.#rounds.warnIfShort();
    }
  }

  /** True if the vendor took it. */
  async #submit({ batch, lines, holds }: Draft): Promise<boolean> {
    const { batches } = this.#asking.journal;
    this.#awaited.set(batch, holds);
    const fate = await this.#scheduler.run(async () => {
      batches.add(Object.assign(batch, { notedAt: new Date().toISOString(), ended: null }));
      try {
        return await this.#api.submit(batch.tag, lines);
      } catch (error) {
        const failure = failureFrom(error);
        // Only a refusal shows that no job was made. After anything else, one may yet turn up.
        if (failure.billed) return failure;
        batches.forget(batch);
        if (failure.queueFull) return failure;
        throw error;
      }
    });
    if (fate.status === "done" && typeof fate.result === "string") {
      batches.update(batch, { jobIds: [fate.result] });
      this.#submissionsLost = 0;
      return true;
    }
    const failure = fate.status === "done" ? fate.result : "failure" in fate ? fate.failure : undefined;
    if (batch.ended !== null || fate.status !== "done") this.#letGo(batch);
    if (typeof failure !== "object") return false;
    if (failure.queueFull) this.#queueWasFull(batch);
    else if (fate.status !== "done" || ++this.#submissionsLost > this.#scheduler.policy.retries)
      this.#scheduler.stop(`A batch could not be submitted. ${failure.message}`, failure);
    return false;
  }

  #queueWasFull(batch: Batch): void {
    this.#room.wasFull(batch.tasks.length);
    this.#rounds.reopen();
    this.#requeue(batch.tasks);
    if (this.#room.refusalsOfOne > this.#scheduler.policy.retries)
      this.#scheduler.stop(
        "The account's batch queue has no room for even one request. Wait for its other jobs to end.",
        { mayPass: true },
      );
  }

  /** Looks for the job of a batch whose submission got no answer. Its alerts wait a while for it, and its money longer. */
  async #lookFor(batch: Batch): Promise<void> {
    const [{ batches }, { lostJobMs }] = [this.#asking.journal, this.#scheduler.policy];
    const note = { tag: batch.tag, requests: batch.tasks.length, notedAt: new Date(batch.notedAt) };
    const age = ageOf(batch);
    const fate = await this.#scheduler.run(() =>
      this.#api
        .find(note)
        .catch(this.#explaining(`Cannot tell whether the batch ${batch.tag} was submitted.`)),
    );
    if ("failure" in fate) this.#scheduler.stop(fate.failure.message, fate.failure);
    if (fate.status !== "done") return;
    const jobIds = fate.result.filter((id) => !batches.owns(id) && !batch.notIds?.includes(id));
    if (jobIds.length > 0) return batches.update(batch, { jobIds, found: true });
    if (age < lostJobMs) return this.#asking.report("looking for a batch whose submission got no answer");
    if (age > neverMadeMs(this.#scheduler.policy)) batches.update(batch, { ended: "never submitted" });
    if (!this.#awaited.has(batch)) return;
    this.#letGo(batch);
    this.#requeue(batch.tasks);
  }

  async #collect(batch: Batch): Promise<void> {
    const [asking, scheduler] = [this.#asking, this.#scheduler];
    let isUnaccounted = false;
    const fate = await scheduler.run(() =>
      collect(asking, this.#api, batch).catch((error) => {
        isUnaccounted = error instanceof Unaccounted;
        return this.#explaining(`The batch ${batch.jobIds.join()} could not be read.`)(error);
      }),
    );
    if (fate.status === "failed" || (fate.status === "outage" && isUnaccounted))
      scheduler.stop(fate.failure.message, fate.failure);
    if (fate.status !== "done") return;
    const { status, queueFull, errors } = fate.result;
    if (batch.ended !== null) {
      const wasAwaited = this.#awaited.has(batch);
      this.#letGo(batch);
      if (queueFull) this.#queueWasFull(batch);
      else if (wasAwaited) {
        this.#room.worked();
        for (const [call, failure] of errors) asking.fail(call, failure);
        this.#requeue(await this.#goingOn(batch.tasks, errors));
      }
    }
    asking.report(`${counted(this.#awaited.size, "batch", "batches")} open, ${status}`);
  }

  /** The calls whose tasks have more to ask. The others give up the money that was set apart for them. */
  async #goingOn(calls: readonly Call[], errors: ReadonlyMap<Call, unknown>): Promise<Call[]> {
    const [asking, going] = [this.#asking, [] as Call[]];
    const { allowance } = asking.options;
    for (const call of calls) {
      const queued = this.#queued.get(taskKey(call));
      if (!queued) continue;
      if (errors.has(call) || asking.journal.isFinished(call)) allowance?.unreserve(queued.place);
      // A round is planned on what is left, so a budget must know now which conversations have ended.
      else if (!allowance || (await nextStep(asking, queued))) going.push(call);
    }
    return going;
  }

  /** An open batch holds back its alerts, so a failure that may last must say how to let them go. */
  #explaining(problem: string): (error: unknown) => never {
    return (error) => {
      const { kind, message, retryAfterMs, mayPass } = failureFrom(error);
      const wayOut =
        kind === "fatal" || error instanceof Unaccounted
          ? ` If the job is gone for good, delete its line from ${this.#asking.journal.batches.path} to ask for its alerts again.`
          : "";
      throw new ProviderError(kind, `${problem} ${message}${wayOut}`, retryAfterMs, { mayPass });
    };
  }
}
