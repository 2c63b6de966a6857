import { type Price, recordOf, type Usage, usageSchema } from "@aab/core";
import { costOf } from "../price.ts";
import type { StoredReply } from "./format.ts";

/** What a run has cost, in US dollars. */
export interface Spending {
  /** Of every request whose cost is known: scored, set aside or failed. */
  knownUsd: number;
  /** The most that requests of unknown outcome may have been billed as well. */
  maybeUsd: number;
  /** How many those are, open batches' included. */
  unsettled: number;
  /** Requests that are in neither sum, since their price was not known. */
  unpriced: number;
}

const TOKEN_KINDS = usageSchema.keyof().options;

/** A run's money. An attempt counts at its worst until a reply, or a note of what it cost, settles it. */
export class Ledger {
  knownUsd = 0;
  /** The largest that a reply has been, which is the least that the next one is held to. */
  readonly most = { inputTokens: 0, outputTokens: 0, costUsd: 0 };
  readonly #unsettled = new Map<number, number | null>();
  #maybeUsd = 0;
  /** Requests of which neither cost nor size is known. */
  #unmeasured = 0;
  /** Replies that have a usage, but had no price. */
  readonly #unpriced = { replies: 0, inputTokens: 0, outputTokens: 0 };

  /** The replies whose tokens were counted, and those tokens. */
  readonly #counted = { replies: 0, ...recordOf(TOKEN_KINDS, () => 0) };

  keep(attempt: number, worstUsd: number | null): void {
    this.#unsettled.set(attempt, worstUsd);
    this.#maybeUsd += worstUsd ?? 0;
    if (worstUsd === null) this.#unmeasured++;
  }

  settle(attempt: number | undefined, usd: number): void {
    this.knownUsd += usd;
    const worstUsd = attempt === undefined ? undefined : this.#unsettled.get(attempt);
    if (attempt === undefined || worstUsd === undefined) return;
    this.#unsettled.delete(attempt);
    this.#maybeUsd = this.#unsettled.size === 0 ? 0 : this.#maybeUsd - (worstUsd ?? 0);
    if (worstUsd === null) this.#unmeasured--;
  }

  count({ attempt, costUsd, usage }: StoredReply): void {
    const { most } = this;
    most.inputTokens = Math.max(most.inputTokens, usage?.inputTokens ?? 0);
    most.outputTokens = Math.max(most.outputTokens, usage?.outputTokens ?? 0);
    most.costUsd = Math.max(most.costUsd, costUsd ?? 0);
    if (usage?.inputTokens && usage.outputTokens) {
      this.#counted.replies++;
      for (const kind of TOKEN_KINDS) this.#counted[kind] += usage[kind];
    }
    if (costUsd !== null) this.settle(attempt, costUsd);
    else if (usage?.inputTokens && usage.outputTokens) {
      this.settle(attempt, 0);
      this.#unpriced.replies++;
      this.#unpriced.inputTokens += usage.inputTokens;
      this.#unpriced.outputTokens += usage.outputTokens;
    } else if (attempt === undefined || !this.#unsettled.has(attempt)) this.#unmeasured++;
  }

  get meanUsage(): Usage | null {
    const counted = this.#counted;
    return counted.replies === 0 ? null : recordOf(TOKEN_KINDS, (kind) => counted[kind] / counted.replies);
  }

  get spending(): Spending {
    return {
      knownUsd: this.knownUsd,
      maybeUsd: this.#maybeUsd,
      unsettled: [...this.#unsettled.values()].filter((usd) => usd !== null).length,
      unpriced: this.#unmeasured + this.#unpriced.replies,
    };
  }

  /** The most that the run can have been billed. What was stored without a price gets today's. */
  atMostUsd(price: Price, worstUsd: number): number {
    return this.knownUsd + this.#maybeUsd + costOf(this.#unpriced, price) + this.#unmeasured * worstUsd;
  }
}
