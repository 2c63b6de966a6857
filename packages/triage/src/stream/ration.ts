// A stream's list never stops changing, so a folder has a fixed number of opinions, spread over its night.
import { counted } from "@aab/core";
import { Journal, type StoredReply } from "@aab/runner/folder";
import type { Candidate } from "../folder/candidates.ts";
import type { Funnel, FunnelOptions } from "../funnel.ts";
import { modelRunsIn } from "../list/opinions.ts";

const NIGHT_MS = 10 * 3_600_000;
/** The share of a folder's opinions that can be bought at once, before the worker ends. */
const BURST = 0.1;

interface Purchases {
  /** Alerts that any model has replied about, and requests that may have been billed with no reply. */
  count: number;
  /** The objects on which this model has given its opinion. */
  settled: Set<string>;
  /** The candids of the conversations that it has begun, which are counted already. */
  begun: Set<string>;
}

/** Read from the runs, so that no restart can forget one. */
function purchasesIn(dir: string, model: string | undefined): Purchases {
  const purchases: Purchases = { count: 0, settled: new Set(), begun: new Set() };
  for (const run of modelRunsIn(dir)) {
    const replies: Pick<StoredReply, "id" | "costUsd">[] = [];
    const journal = new Journal(run.dir, run.info.manySteps, ({ id, costUsd }) =>
      replies.push({ id, costUsd }),
    );
    const paid = [...replies, ...journal.setAside];
    const { unsettled, unpriced } = journal.spending;
    const unanswered = Math.max(
      0,
      unsettled + unpriced - paid.filter(({ costUsd }) => costUsd === null).length,
    );
    purchases.count += new Set(paid.map(({ id }) => id)).size + unanswered;
    if (run.info.name !== model) continue;
    for (const { id } of replies) purchases.begun.add(id);
    for (const { id, oid } of run.plan) if (journal.isFinished({ id, repeat: 0 })) purchases.settled.add(oid);
  }
  return purchases;
}

export interface RationOptions extends Pick<FunnelOptions, "onNotice"> {
  /** The clock that nights, and the pace of asking, go by. */
  now?: (() => number) | undefined;
}

export class Ration {
  readonly #funnel: Funnel;
  readonly #now: () => number;
  /** The time that earns one opinion. */
  readonly #gapMs: number;
  readonly #burst: number;
  #purchases: Purchases;
  #sayOnce: RationOptions["onNotice"];

  constructor(funnel: Funnel, { now = Date.now, onNotice }: RationOptions) {
    this.#funnel = funnel;
    this.#now = now;
    this.#sayOnce = onNotice;
    this.#gapMs = NIGHT_MS / funnel.mostToAsk;
    this.#burst = Math.ceil(BURST * funnel.mostToAsk);
    this.#purchases = purchasesIn(funnel.writer.dir, funnel.modelName);
  }

  get left(): number {
    return Math.max(0, this.#funnel.mostToAsk - this.#purchases.count);
  }

  /** How many of those the time has earned. A quiet spell saves up no more than one burst. */
  get due(): number {
    return Math.min(this.left, Math.max(0, Math.floor((this.#now() - this.#pacedTo()) / this.#gapMs + 1e-6)));
  }

  #pacedTo(): number {
    const [now, { writer, mostToAsk }] = [this.#now(), this.#funnel];
    // The first candidates get a burst, but never a folder's only opinion.
    const first = now - this.#gapMs * Math.min(this.#burst, mostToAsk - 1);
    return Math.max(writer.info.pacedTo ?? first, now - this.#gapMs * this.#burst);
  }

  /** The first of these that lack an opinion, as far as the pace allows, or at the end as far as any are left. */
  pick(candidates: readonly Candidate[], { isEnd }: { isEnd: boolean }): Candidate[] {
    const { settled, begun } = this.#purchases;
    const { writer, mostToAsk } = this.#funnel;
    const lacking = candidates.filter(({ oid }) => !settled.has(oid));
    if (lacking.length > 0 && writer.info.pacedTo === undefined) writer.update({ pacedTo: this.#pacedTo() });
    if (lacking.length > 0 && this.left === 0) {
      this.#sayOnce?.(`${writer.dir} has had its ${counted(mostToAsk, "opinion")}. For more, raise \`ask\`.`);
      this.#sayOnce = undefined;
    }
    let room = isEnd ? this.left : this.due;
    return lacking.filter(({ candid }) => begun.has(candid) || room-- > 0);
  }

  /** Runs a round of asking, and charges what it bought. A kill in the round leaves the pace charged in full. */
  async charge<Result>(wanted: number, ask: () => Promise<Result>): Promise<Result> {
    const [{ writer, modelName }, from, { count }] = [this.#funnel, this.#pacedTo(), this.#purchases];
    const paceFor = (opinions: number) =>
      writer.update({ pacedTo: Math.min(this.#now(), from + opinions * this.#gapMs) });
    paceFor(wanted);
    const result = await ask();
    this.#purchases = purchasesIn(writer.dir, modelName);
    paceFor(this.#purchases.count - count);
    return result;
  }
}
