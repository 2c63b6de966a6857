import { join } from "node:path";
import { messageOf } from "@aab/core";
import type { Spending } from "@aab/runner/folder";
import type { Asked } from "../ask-model.ts";
import { Funnel, type FunnelOptions } from "../funnel.ts";
import { spendingIn } from "../list/opinions.ts";
import { checkSchemas } from "../sources.ts";
import type { TriageResult } from "../triage.ts";
import { type AccessOptions, parseAddress } from "./address.ts";
import { Follower, pause } from "./follow.ts";
import { Intake } from "./intake.ts";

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

export interface StreamOptions extends FunnelOptions, AccessOptions {
  /** kafka://HOST:PORT/TOPIC */
  source: string;
  /** Workers with one name share the stream, and each needs its own `out`. */
  group: string;
  out: string;
  schemas?: string | undefined;
  /** Ends once the group has had nothing to read for this many seconds. */
  untilIdle?: number | undefined;
  /** Each night gets its own folder in `out`, and its own ceiling. */
  nightly?: boolean | undefined;
  onStatus?: ((status: WorkerStatus) => void) | undefined;
  /** The clock that nights go by. */
  now?: (() => number) | undefined;
}

const TICK_MS = 500;
const STATUS_MS = 10_000;
const PAGE_MS = 5000;
/** The page may take this share of a worker's time. */
const PAGE_SHARE = 1 / 30;
/** While a backlog is read the list keeps changing, so the model waits for its end, or this long. */
const BACKLOG = { messages: 200, patienceMs: 300_000 };
const AFTER_FAILURE_MS = 60_000;
/** It is day at both Palomar and Cerro Pachón, all year. */
const NIGHTS_TURN_AT_UTC_HOUR = 19;

/** The date on which a night begins at the telescope. */
const nightOf = (ms: number) => new Date(ms - NIGHTS_TURN_AT_UTC_HOUR * 3_600_000).toISOString().slice(0, 10);

/** One folder's share of a stream. Reading, asking and the page each go at their own pace. */
class Shift {
  readonly #funnel: Funnel;
  readonly #intake: Intake;
  readonly #follower: Follower;
  readonly #options: StreamOptions;
  readonly #answered = new Set<string>();
  #asked: Asked = "answered";
  #isAsking = false;
  #rounds = 0;

  constructor(funnel: Funnel, follower: Follower, options: StreamOptions) {
    this.#funnel = funnel;
    this.#intake = new Intake(funnel);
    this.#follower = follower;
    this.#options = options;
  }

  /** `onOver` is called as soon as the night's reading is over, since its model may take much longer. */
  async work(isOver: () => boolean, onOver: () => void, stop: AbortSignal): Promise<TriageResult> {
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
    if (!fault && !stop.aborted) await this.#ask();
    // What was read before a fault is listed all the same.
    const listing = await this.#funnel
      .publish({ isFinal: true })
      .catch((error) => Promise.reject(fault?.reason ?? error));
    if (fault) throw fault.reason;
    const { uselessness } = this.#intake;
    if (uselessness && !isOver()) throw new Error(uselessness);
    const isStuck = following.status === "fulfilled" && following.value === "stuck";
    return { ...listing, complete: stop.aborted || (this.#asked !== "failed" && !isStuck) };
  }

  async #ask(): Promise<void> {
    if (!this.#options.asking || this.#asked === "spent") return;
    const wanted = this.#funnel
      .worthAsking()
      .filter(({ candid }) => this.#intake.owned.has(candid) && !this.#answered.has(candid));
    if (wanted.length === 0) return;
    this.#isAsking = true;
    this.#asked = await this.#funnel.ask(wanted);
    this.#isAsking = false;
    this.#rounds++;
    if (this.#asked === "answered") for (const { candid } of wanted) this.#answered.add(candid);
    else if (!this.#options.signals?.().stop?.aborted)
      this.#options.onNotice?.(String(this.#funnel.writer.info.model?.stopped));
  }

  async #keepAsking(signal: AbortSignal): Promise<void> {
    let [askedAt, messages] = [Date.now(), -1];
    for (; !signal.aborted; await pause(2 * TICK_MS, signal)) {
      const isBehind = (this.#follower.backlog?.own ?? Infinity) > BACKLOG.messages;
      const waitMs = Math.max(
        isBehind ? BACKLOG.patienceMs : 0,
        this.#asked === "failed" ? AFTER_FAILURE_MS : 0,
      );
      const state = this.#intake.messages + this.#intake.owned.size;
      if (Date.now() - askedAt < waitMs || (state === messages && this.#asked !== "failed")) continue;
      messages = state;
      await this.#ask();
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

/** Triages a Kafka stream as one worker of a group, until it is stopped or idle. Returns the last folder's list. */
export async function triageStream(options: StreamOptions): Promise<TriageResult> {
  const { source, group, out, schemas, untilIdle, nightly, now = Date.now, onNotice } = options;
  const address = parseAddress(source, options);
  if (!group?.trim())
    throw new Error(
      "A stream needs `group`: a name of your own, which workers that share the stream all give.",
    );
  if (nightly && options.night !== undefined)
    throw new Error("`nightly` always plans for tonight, so it cannot go with `night`.");
  checkSchemas(schemas);
  const follower = new Follower({
    address,
    group,
    schemas,
    idleMs: untilIdle === undefined ? undefined : 1000 * untilIdle,
    onNotice,
  });
  const stop = options.signals?.().stop ?? new AbortController().signal;

  let earlier: Promise<unknown> = Promise.resolve();
  try {
    while (true) {
      const night = nightOf(now());
      const funnel = await Funnel.open(nightly ? join(out, night) : out, false, options);
      const isOver = () => Boolean(nightly) && nightOf(now()) !== night;
      const over = Promise.withResolvers<void>();
      const work = async () => new Shift(funnel, follower, options).work(isOver, over.resolve, stop);
      const working = work().finally(() => funnel.writer.close());
      const result = await Promise.race([working, over.promise]);
      if (result) return result;
      const closing = working
        .then(({ page }) => `Its page is ${page}.`, messageOf)
        .then((outcome) => onNotice?.(`The night of ${night} is over. ${outcome}`));
      earlier = earlier.then(() => closing);
    }
  } finally {
    await earlier;
  }
}
