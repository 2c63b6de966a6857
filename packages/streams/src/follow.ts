// Stays with a stream through rebalances, new topics and outages.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { counted, messageOf } from "@aab/core";
import { RegistryOutage, schemasAt } from "@aab/surveys/packets";
import { type Address, topicsMatching } from "./address.ts";
import { faultOf } from "./faults.ts";
import { type Intake, WorkerFault } from "./intake.ts";
import { type Backlog, findTopics, Membership, SESSION_MS } from "./membership.ts";

const COMMIT_MS = 1000;
const TOPICS_MS = 10_000;
const LONGEST_WAIT_MS = 5000;
/** A backlog that no worker has touched for this long is not going to move to this one. */
const STUCK_MS = 2 * SESSION_MS;
/** With `idleMs`, a broker that has never answered is given at least this long. */
const FIRST_ANSWER_MS = 15_000;
/** A broker that has frozen is not waited for longer than this on the way out. */
const LEAVING_MS = 5000;
const STALE_MS = 10_000;

/** `stuck` is idle with messages unread. */
type Ending = "stopped" | "idle" | "stuck";

interface FollowOptions {
  address: Address;
  group: string;
  schemas?: string | undefined;
  idleMs?: number | undefined;
  onNotice?: ((message: string) => void) | undefined;
}

export const pause = (ms: number, signal: AbortSignal) => sleep(ms, undefined, { signal }).catch(() => {});

const briefly = (work: Promise<unknown>) =>
  Promise.race([work, sleep(LEAVING_MS, undefined, { ref: false })]);

export class Follower {
  /** What it is waiting for, if anything. */
  waiting: string | null = null;
  readonly #options: FollowOptions;
  readonly #began = Date.now();
  #hasReached = false;
  #backlog: Backlog | null = null;
  #measuredAt = 0;

  constructor(options: FollowOptions) {
    this.#options = options;
  }

  /** Null while it is not known. */
  get backlog(): Backlog | null {
    return Date.now() - this.#measuredAt < STALE_MS ? this.#backlog : null;
  }

  /** Ends when `stop` says so, or when the stream has been idle for long enough. */
  async follow(intake: Intake, stop: AbortSignal): Promise<Ending> {
    const { address, idleMs } = this.#options;
    const stopped = once(stop, "abort").then(() => undefined);
    let emptySince = Date.now();
    for (let waitMs = 250; !stop.aborted; waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS)) {
      const before = intake.messages;
      try {
        const topics = await Promise.race([findTopics(address), stopped]);
        if (!topics) break;
        if (!this.#hasReached && topics.length > 0) this.#remarkOnTopics(topics);
        this.#hasReached = true;
        const ending = topics.length > 0 ? await this.#stay(topics, intake, stop) : "left";
        if (ending !== "left") return ending;
        if (topics.length === 0) {
          const absent = `${address.brokers} has no topic ${address.topics.join(" or ")}.`;
          if (idleMs !== undefined && Date.now() - emptySince > idleMs) throw new WorkerFault(absent);
          this.#wait(absent);
          await pause(COMMIT_MS, stop);
          continue;
        }
      } catch (error) {
        if (error instanceof WorkerFault) throw error;
        const { message, isLasting } =
          error instanceof RegistryOutage
            ? { message: `A message cannot be read yet: ${messageOf(error)}.`, isLasting: false }
            : faultOf(error, address);
        const isHopeless =
          !this.#hasReached && Date.now() - this.#began > Math.max(idleMs ?? Infinity, FIRST_ANSWER_MS);
        if (isLasting || isHopeless) throw new Error(message);
        if (stop.aborted) break;
        this.#wait(message);
        if (intake.messages > before) waitMs = 250;
        await pause(waitMs, stop);
      }
      emptySince = Date.now();
    }
    return "stopped";
  }

  #wait(reason: string): void {
    if (this.waiting !== reason) this.#options.onNotice?.(`${reason} Waiting for it.`);
    [this.waiting, this.#backlog] = [reason, null];
  }

  async #stay(topics: string[], intake: Intake, stop: AbortSignal): Promise<Ending | "left"> {
    const { address, group, schemas } = this.#options;
    // Made anew for each stay, since it remembers what a registry failed to give.
    const registry = schemas === undefined ? undefined : schemasAt(schemas);
    const ended = new AbortController();
    const either = AbortSignal.any([stop, ended.signal]);
    const left = once(either, "abort").then(() => "left" as const);
    const membership = new Membership(address, group, topics);
    const consuming = intake.retry(registry, either).then(async () => {
      if (!either.aborted) await membership.consume((delivery) => intake.take(delivery, registry), either);
    });
    const tending = this.#tend(membership, intake, either);
    try {
      return await Promise.race([tending, consuming.then(() => "left" as const), left]);
    } finally {
      ended.abort();
      try {
        await briefly(tending.catch(() => {}).then(() => intake.commit(membership)));
      } catch (error) {
        // What the broker did not hear of is delivered again.
        if (error instanceof WorkerFault) await Promise.reject(error);
      } finally {
        await membership.leave();
      }
    }
  }

  /** Commits each second, and watches for a reason to leave. */
  async #tend(membership: Membership, intake: Intake, stop: AbortSignal): Promise<Ending | "left"> {
    const { address, idleMs = Number.POSITIVE_INFINITY, onNotice } = this.#options;
    let [busyAt, listedAt, messages] = [Date.now(), Date.now(), intake.messages];
    for (await pause(COMMIT_MS / 4, stop); !stop.aborted; await pause(COMMIT_MS, stop)) {
      if (!membership.hasJoined) continue;
      // Before the commit, which would hide a gap that the broker has deleted.
      const backlog = await membership.backlog();
      if (!backlog) return "left";
      this.#remark(backlog);
      await intake.commit(membership);
      if (intake.messages > messages || backlog.group !== this.#backlog?.group) busyAt = Date.now();
      if (this.waiting && (intake.messages > messages || backlog.own === 0)) {
        onNotice?.(`Reading ${address.text}.`);
        this.waiting = null;
      }
      [this.#backlog, this.#measuredAt, messages] = [backlog, Date.now(), intake.messages];

      // What a dead worker left will come to this one, so the whole group must be done.
      const isDone = backlog.group === 0;
      const isIdle = Date.now() - Math.max(busyAt, membership.joinedAt) >= idleMs + (isDone ? 0 : STUCK_MS);
      if (!isIdle && Date.now() - listedAt < TOPICS_MS) continue;
      listedAt = Date.now();
      if ((await findTopics(address)).join() !== membership.topics.join()) return "left";
      if (!isIdle) continue;
      // A transaction leaves a marker at the end of each partition, which is never delivered.
      if (!membership.isTaking && backlog.group <= backlog.partitions) return "idle";
      const cause = membership.isTaking
        ? "The schema registry is not answering"
        : "No worker is making progress";
      onNotice?.(`${cause}, so ${counted(backlog.group, "message")} of the group's went unread.`);
      return "stuck";
    }
    return "left";
  }

  #remarkOnTopics(found: readonly string[]): void {
    const { address, onNotice } = this.#options;
    for (const name of address.topics)
      if (topicsMatching({ ...address, topics: [name] }, found).length === 0)
        onNotice?.(`${address.brokers} has no topic ${name} yet. Reading the others.`);
  }

  #remark({ passed, expired }: Backlog): void {
    const { group, onNotice } = this.#options;
    if (expired > 0 && !this.#backlog?.expired)
      onNotice?.(
        `The broker deleted ${counted(expired, "message")} before the group ${group} had read them.`,
      );
    if (this.#measuredAt === 0 && passed > 0)
      onNotice?.(`The group ${group} has read part of this stream already, and goes on from there.`);
  }
}
