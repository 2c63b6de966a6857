import { counted } from "@aab/core";
import type { Spending } from "@aab/runner/folder";
import type { Listing } from "@aab/triage";
import { type Asked, type Funnel, type FunnelOptions, isDone, spendingIn } from "@aab/triage/funnel";
import { type Follower, pause } from "./follow.ts";
import { Intake } from "./intake.ts";
import { Ration, type RationOptions } from "./ration.ts";

export interface WorkerStatus {
  dir: string;
  /** Since this folder was opened. */
  messages: number;
  perSecond: number;
  /** Messages not yet read, in this worker's partitions and in all. Null while it is waiting. */
  lag: { own: number; group: number } | null;
  waiting: string | null;
  listed: number;
  /** Null without a model. */
  spending: Spending | null;
}

export interface ShiftOptions extends FunnelOptions, RationOptions {
  onStatus?: ((status: WorkerStatus) => void) | undefined;
}

const TICK_MS = 500;
const STATUS_MS = 10_000;
const PAGE_MS = 5000;
/** The page may take this share of a worker's time, and so may choosing what to ask about. */
const PAGE_SHARE = 1 / 30;
/** While a backlog is read the list keeps changing, so the model waits for its end, or this long. */
const BACKLOG = { messages: 200, patienceMs: 300_000 };
const AFTER_FAILURE_MS = 60_000;

/** One folder's share of a stream. Reading, asking and the page each go at their own pace. */
export class Shift {
  readonly #funnel: Funnel;
  readonly #intake: Intake;
  readonly #follower: Follower;
  readonly #options: ShiftOptions;
  readonly #ration: Ration;
  #asked: Asked = "answered";
  #isAsking = false;
  #rounds = 0;
  #rankingMs = 0;

  constructor(funnel: Funnel, follower: Follower, options: ShiftOptions) {
    this.#funnel = funnel;
    this.#intake = new Intake(funnel);
    this.#follower = follower;
    this.#options = options;
    this.#ration = new Ration(funnel, options);
  }

  /** `onOver` is called as soon as the night's reading is over, since its model may take much longer. */
  async work(isOver: () => boolean, onOver: () => void, stop: AbortSignal): Promise<Listing> {
    this.#funnel.writer.update({ onShift: true });
    const ended = new AbortController();
    const end = () => ended.abort();
    const signal = AbortSignal.any([stop, ended.signal]);
    const [following, ...others] = await Promise.allSettled([
      this.#follower
        .follow(this.#intake, signal)
        .then((ending) => {
          if (ending === "stopped" && isOver() && !stop.aborted) onOver();
          return ending;
        })
        .finally(end),
      this.#keepAsking(signal).finally(end),
      this.#keepShowing(isOver, signal).finally(end),
    ]);
    const fault = [following, ...others].find((one) => one.status === "rejected");
    if (fault) {
      // What was read before a fault is listed all the same.
      await this.#funnel.publish({ isFinal: true }).catch(() => {});
      throw fault.reason;
    }
    const listing = await this.end(stop);
    const { uselessness } = this.#intake;
    if (uselessness && !isOver()) throw new Error(uselessness);
    const isStuck = following.status === "fulfilled" && following.value === "stuck";
    return {
      ...listing,
      complete: listing.complete && (stop.aborted || (isDone(this.#asked) && !isStuck)),
    };
  }

  /** Spends the opinions that are left, unless the user has stopped the worker, and writes the last list. */
  async end(stop: AbortSignal): Promise<Listing> {
    if (!stop.aborted) await this.#ask({ isEnd: true });
    const listing = await this.#funnel.publish({ isFinal: true });
    const { writer } = this.#funnel;
    writer.update({ onShift: undefined });
    const { asking, onNotice } = this.#options;
    const { left } = this.#ration;
    if (asking && stop.aborted && left > 0 && listing.shortlist.some(({ opinion }) => !opinion))
      onNotice?.(
        `${writer.dir} has ${counted(left, "opinion")} left. A worker that ends there by \`untilIdle\` spends them on its list.`,
      );
    return listing;
  }

  /** Until the end, only the list is asked about. */
  async #ask({ isEnd }: { isEnd: boolean }): Promise<void> {
    if (this.#asked === "spent" || this.#asked === "unreadable") return;
    const began = Date.now();
    const worth = await this.#funnel.worthAsking();
    this.#rankingMs = Date.now() - began;
    const candidates = worth.slice(0, isEnd ? undefined : this.#funnel.top);
    const owned = candidates.filter(({ candid }) => this.#intake.owned.has(candid));
    const wanted = this.#ration.pick(owned, { isEnd });
    if (wanted.length === 0) return;
    this.#isAsking = true;
    this.#asked = await this.#ration.charge(wanted.length, () =>
      this.#funnel.ask(wanted, Math.max(this.#ration.left, wanted.length)),
    );
    this.#isAsking = false;
    this.#rounds++;
    if (this.#asked !== "answered" && !this.#options.signals?.().stop?.aborted)
      this.#options.onNotice?.(String(this.#funnel.writer.info.model?.stopped));
  }

  async #keepAsking(signal: AbortSignal): Promise<void> {
    let [askedAt, askedIn] = [Date.now(), ""];
    for (; !signal.aborted; await pause(2 * TICK_MS, signal)) {
      const isBehind = (this.#follower.backlog?.own ?? Infinity) > BACKLOG.messages;
      const waitMs = Math.max(
        isBehind ? BACKLOG.patienceMs : 0,
        this.#asked === "failed" ? AFTER_FAILURE_MS : 0,
        this.#rankingMs / PAGE_SHARE,
      );
      const state = [this.#intake.messages, this.#intake.owned.size, this.#ration.due].join();
      if (Date.now() - askedAt < waitMs || (state === askedIn && this.#asked !== "failed")) continue;
      askedIn = state;
      await this.#ask({ isEnd: false });
      askedAt = Date.now();
    }
  }

  async #keepShowing(isOver: () => boolean, signal: AbortSignal): Promise<void> {
    const { asking, onStatus } = this.#options;
    let listing = await this.#funnel.publish({ isFinal: false });
    let shown = { state: 0, nextAt: Date.now() + PAGE_MS };
    let said = { at: Date.now(), messages: 0 };
    for (; !signal.aborted && !isOver(); await pause(TICK_MS, signal)) {
      const [now, { messages }] = [Date.now(), this.#intake];
      if (now >= shown.nextAt && (messages + this.#rounds !== shown.state || this.#isAsking)) {
        const state = messages + this.#rounds;
        listing = await this.#funnel.publish({ isFinal: false });
        shown = { state, nextAt: now + Math.max(PAGE_MS, (Date.now() - now) / PAGE_SHARE) };
      }
      if (now - said.at < STATUS_MS) continue;
      const { backlog, waiting } = this.#follower;
      onStatus?.({
        dir: this.#funnel.writer.dir,
        messages,
        perSecond: (1000 * (messages - said.messages)) / (now - said.at),
        lag: backlog && { own: backlog.own, group: backlog.group },
        waiting,
        listed: listing.funnel.listed,
        spending: asking ? spendingIn(this.#funnel.writer.dir) : null,
      });
      said = { at: now, messages };
    }
  }
}
