// A stream's list never stops changing, so a folder has a fixed number of opinions, spread over its night.
import { counted } from "@aab/core";
import {
  type Askable,
  type Funnel,
  type FunnelOptions,
  type Purchases,
  purchasesIn,
} from "@aab/triage/funnel";

const NIGHT_MS = 10 * 3_600_000;
/** The share of a folder's opinions that can be bought at once, before the worker ends. */
const BURST = 0.1;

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
  pick(candidates: readonly Askable[], { isEnd }: { isEnd: boolean }): Askable[] {
    const { settled, begun } = this.#purchases;
    const { writer, mostToAsk } = this.#funnel;
    const lacking = candidates.filter(({ ids }) => !ids.some((oid) => settled.has(oid)));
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
