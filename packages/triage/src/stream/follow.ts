// Stays with a stream through rebalances, new topics and outages.
import { setTimeout as sleep } from "node:timers/promises";
import { counted, messageOf } from "@aab/core";
import { RegistryOutage, schemasAt } from "@aab/surveys/packets";
import type { Address } from "./address.ts";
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

export interface FollowOptions {
  address: Address;
  group: string;
  schemas?: string | undefined;
  idleMs?: number | undefined;
  onNotice?: ((message: string) => void) | undefined;
}

export const pause = (ms: number, signal: AbortSignal) => sleep(ms, undefined, { signal }).catch(() => {});

export class Follower {
  /** Null while it is not known. */
  backlog: Backlog | null = null;
  /** What it is waiting for, if anything. */
  waiting: string | null = null;
  readonly #options: FollowOptions;
  readonly #began = Date.now();
  #hasReached = false;
  #hasMeasured = false;

  constructor(options: FollowOptions) {
    this.#options = options;
  }

  /** Ends when `stop` says so, or when the stream has been idle for long enough. */
  async follow(intake: Intake, stop: AbortSignal): Promise<"stopped" | "idle"> {
    const { address, idleMs } = this.#options;
    let emptySince = Date.now();
    for (let waitMs = 250; !stop.aborted; waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS)) {
      const before = intake.messages;
      try {
        const topics = await findTopics(address);
        this.#hasReached = true;
        if (topics.length > 0 && (await this.#stay(topics, intake, stop)) === "idle") return "idle";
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
    [this.waiting, this.backlog] = [reason, null];
  }

  async #stay(topics: string[], intake: Intake, stop: AbortSignal): Promise<"idle" | "left"> {
    const { address, group, schemas } = this.#options;
    const membership = new Membership(address, group, topics);
    // Made anew for each stay, since it remembers what a registry failed to give.
    const registry = schemas === undefined ? undefined : schemasAt(schemas);
    const ended = new AbortController();
    const either = AbortSignal.any([stop, ended.signal]);
    const consuming = membership.consume((delivery) => intake.take(delivery, registry), either);
    const tending = this.#tend(membership, intake, either);
    try {
      return await Promise.race([tending, consuming.then(() => "left" as const)]);
    } finally {
      ended.abort();
      await tending.catch(() => {});
      try {
        await intake.commit(membership);
      } catch (error) {
        // What the broker did not hear of is delivered again.
        if (error instanceof WorkerFault) await Promise.reject(error);
      } finally {
        await membership.leave();
      }
    }
  }

  /** Commits each second, and watches for a reason to leave. */
  async #tend(membership: Membership, intake: Intake, stop: AbortSignal): Promise<"idle" | "left"> {
    const { address, idleMs = Number.POSITIVE_INFINITY } = this.#options;
    let [busyAt, listedAt, messages] = [Date.now(), Date.now(), intake.messages];
    for (await pause(COMMIT_MS / 4, stop); !stop.aborted; await pause(COMMIT_MS, stop)) {
      if (!membership.hasJoined) continue;
      await intake.commit(membership);
      const backlog = await membership.backlog();
      if (!backlog) return "left";
      if (intake.messages > messages || backlog.group !== this.backlog?.group) busyAt = Date.now();
      if (this.waiting) this.#options.onNotice?.(`Reading ${address.text}.`);
      this.#remark(backlog, intake);
      [this.backlog, this.waiting, messages] = [backlog, null, intake.messages];

      // What a dead worker left will come to this one, so the whole group must be done.
      const isDone =
        backlog.group === 0 || (intake.uselessness !== undefined && backlog.own === backlog.group);
      const isIdle = Date.now() - Math.max(busyAt, membership.joinedAt) >= idleMs + (isDone ? 0 : STUCK_MS);
      if (!isIdle && Date.now() - listedAt < TOPICS_MS) continue;
      listedAt = Date.now();
      if ((await findTopics(address)).join() !== membership.topics.join()) return "left";
      if (isIdle) return "idle";
    }
    return "left";
  }

  #remark({ passed, expired }: Backlog, intake: Intake): void {
    const { group, onNotice } = this.#options;
    if (expired > 0 && !this.backlog?.expired)
      onNotice?.(
        `The broker deleted ${counted(expired, "message")} before the group ${group} had read them.`,
      );
    if (!this.#hasMeasured && passed > intake.messages)
      onNotice?.(`The group ${group} has read part of this stream already, and goes on from there.`);
    this.#hasMeasured = true;
  }
}
