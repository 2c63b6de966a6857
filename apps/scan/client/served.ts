// The page's side of `aab scan`.
import { type Change, Choices, changesSchema } from "@aab/triage/choices";
import type { About, Brief } from "@aab/triage/shortlist";
import {
  type BoardMessage,
  MOST_MIB,
  REFUSALS,
  type StateMessage,
  TOO_LARGE,
  type WhyMessage,
} from "../src/wire.ts";
import { idsIn, type Keeper } from "./keeper.ts";
import type { Detail, Night } from "./night.ts";

const [FRAME_MS, POLL_MS] = [25, 1000];
const PATIENCE_MS = { state: 15_000, other: 60_000 };
const SILENT = "The server does not answer.";

class Refusal extends Error {}

export class Served implements Night, Keeper {
  readonly id: string;
  readonly isServed = true;
  kept: Choices;
  waiting: Change[] = [];
  failure: string | null = null;
  readonly refused = new Map<string, string>();
  faults: readonly string[];
  readonly #onRefused = new WeakMap<Change, (() => void) | undefined>();
  #board: BoardMessage;
  #version: string;
  #isFetchingBoard = false;
  /** A browser never asks again for an image that failed, so each outage that ends gives them new addresses. */
  #outages = { isOn: false, ended: 0 };
  #wake = () => {};
  /** By ID. One of an earlier board is shown until its successor has come. */
  readonly #details = new Map<string, { board: string; isShown: boolean; detail?: Detail | undefined }>();
  readonly #onChange: () => void;

  constructor(board: BoardMessage, state: StateMessage, onChange: () => void) {
    this.id = state.desk;
    this.#board = board;
    this.#version = state.version;
    this.kept = new Choices(state.choices);
    this.faults = state.faults;
    this.#onChange = onChange;
    // What is not stored yet outlasts a reload, where the browser allows it.
    try {
      this.waiting = changesSchema.parse(JSON.parse(sessionStorage.getItem(this.#waitingKey) ?? "[]"));
    } catch {}
    addEventListener("beforeunload", (event) => this.waiting.length > 0 && event.preventDefault());
    void this.#keepInStep();
  }

  get about(): About {
    return this.#board.about;
  }

  get briefs(): readonly Brief[] {
    return this.#board.briefs;
  }

  change(change: Change, onRefused?: () => void): void {
    this.#onRefused.set(change, onRefused);
    for (const oid of idsIn(change)) this.refused.delete(oid);
    this.#setWaiting([...this.waiting, change]);
    // The next card is drawn first.
    setTimeout(() => this.#wake(), FRAME_MS);
  }

  refresh(): void {}

  detailOf(brief: Brief, isAhead = false): Detail | undefined {
    const [had, board] = [this.#details.get(brief.oid), this.#board.version];
    if (had?.board === board) return Object.assign(had, !isAhead && { isShown: true }).detail;
    const entry = { board, detail: had?.detail, isShown: !isAhead };
    this.#details.set(brief.oid, entry);
    this.detailsOf([brief]).then(
      ([detail]) => {
        entry.detail = detail;
        if (entry.isShown) this.#onChange();
      },
      () =>
        setTimeout(() => {
          entry.board = "";
          this.#onChange();
        }, POLL_MS),
    );
    return entry.detail;
  }

  async detailsOf(briefs: readonly Brief[]): Promise<Detail[]> {
    const all = await Promise.all(briefs.map(({ oid }) => this.#ask<Detail | null>("target", { id: oid })));
    return all.filter((detail) => detail !== null);
  }

  montageOf({ oid, candid }: Brief): string {
    return this.#addressOf("montage", { id: oid, candid, try: String(this.#outages.ended) });
  }

  why(id: string): Promise<WhyMessage> {
    return this.#ask("why", { id });
  }

  get #waitingKey(): string {
    return `aab waiting ${this.id}`;
  }

  #setWaiting(waiting: Change[]): void {
    this.waiting = waiting;
    try {
      sessionStorage.setItem(this.#waitingKey, JSON.stringify(waiting));
    } catch {
      // It still lasts as long as the page.
    }
  }

  #addressOf(what: string, query: Record<string, string>): string {
    return `api/${what}?${new URLSearchParams({ desk: this.id, ...query })}`;
  }

  async #ask<Reply>(what: string, query: Record<string, string> = {}, body?: string): Promise<Reply> {
    // The server would hang up part of the way through, and a browser may then hide its answer.
    if (body && new Blob([body]).size > MOST_MIB * 2 ** 20) throw new Refusal(TOO_LARGE);
    const response = await fetch(this.#addressOf(what, query), {
      signal: AbortSignal.timeout(what === "state" ? PATIENCE_MS.state : PATIENCE_MS.other),
      ...(body !== undefined && {
        method: "POST",
        headers: { "content-type": "application/json" },
        body,
      }),
    }).catch(() => null);
    const text = await response?.text().catch(() => undefined);
    if (body && text && response && REFUSALS.includes(response.status)) throw new Refusal(text);
    if (!response?.ok || text === undefined) throw new Error(text || SILENT);
    return JSON.parse(text);
  }

  /** One request at a time, so that an older answer never replaces a newer. */
  async #keepInStep(): Promise<never> {
    for (;;) {
      const state = () => JSON.stringify([this.#version, this.faults, this.failure, this.waiting.length]);
      const [before, { isOn, ended }] = [state(), this.#outages];
      const hasWorked = await this.#exchange();
      this.#outages = { isOn: !hasWorked, ended: isOn && hasWorked ? ended + 1 : ended };
      if (state() !== before) this.#onChange();
      if (hasWorked && this.waiting.length > 0) continue;
      await new Promise<void>((wake) => {
        this.#wake = wake;
        setTimeout(wake, POLL_MS);
      });
    }
  }

  async #exchange(most = Infinity): Promise<boolean> {
    // A removal ends a request. If the reply is lost, it is sent again, and must not meet the changes that follow it.
    const removal = this.waiting.findIndex(({ remove }) => remove.length > 0);
    const sent = this.waiting.slice(0, removal < 0 ? most : Math.min(most, removal + 1));
    try {
      const state = await this.#ask<StateMessage>(
        "state",
        { version: this.#version },
        sent.length > 0 ? JSON.stringify(sent) : undefined,
      );
      if (state.choices) this.kept = new Choices(state.choices);
      [this.#version, this.faults, this.failure] = [state.version, state.faults, null];
      if (sent.length > 0) this.#setWaiting(this.waiting.slice(sent.length));
      if (state.board !== this.#board.version) void this.#fetchBoard();
      return true;
    } catch (error) {
      const { message } = error as Error;
      if (error instanceof Refusal) {
        // It is halved until the change at fault is alone.
        if (sent.length > 1) return this.#exchange(Math.ceil(sent.length / 2));
        for (const oid of sent.flatMap(idsIn)) this.refused.set(oid, message);
        this.#onRefused.get(sent[0] as Change)?.();
        this.#setWaiting(this.waiting.slice(1));
        return true;
      }
      if (this.waiting.length === 0) this.faults = [`${message} What you see may be out of date.`];
      else [this.faults, this.failure] = [[], `${message} Keep this tab open, and it will go on trying.`];
      return false;
    }
  }

  async #fetchBoard(): Promise<void> {
    if (this.#isFetchingBoard) return;
    this.#isFetchingBoard = true;
    this.#board = await this.#ask<BoardMessage>("board").catch(() => this.#board);
    this.#isFetchingBoard = false;
    for (const [id, html] of Object.entries({ about: this.#board.header, foot: this.#board.funnel }))
      Object.assign(document.getElementById(id) ?? {}, { innerHTML: html });
    this.#onChange();
  }
}
