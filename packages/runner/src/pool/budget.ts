import type { Account, Allowance, Hold, Need } from "./allowance.ts";
import { Forecast, type Shortfall } from "./forecast.ts";
import { Reservations } from "./reservations.ts";

interface Member {
  order: number;
  account: Account | undefined;
  reservations: Reservations;
  closed: boolean;
}

/** Who is served first: a request whose money is reserved, a conversation under way, one that was begun, a new task. */
const RANK = { reserved: 0, underWay: 1, begun: 2, fresh: 3 };

interface Claim {
  member: Member;
  place: number;
  rank: number;
  usd: number;
  /** Only a claim for a reservation has this. Its amount changes as replies come in. */
  need?: () => Need;
}

const FREE: Hold = { release() {} };
const inOrder = (a: Claim, b: Claim) =>
  a.rank - b.rank || a.place - b.place || a.member.order - b.member.order;

/**
 * A ceiling on what one or more runs cost in all. Each request holds the most that it could cost until its
 * real cost is known. A new task also leaves enough for the begun conversations to end, and for the other runs
 * to come as far, so all end on the same alerts.
 */
export class Budget {
  readonly #ceilingUsd: number;
  readonly #earlierUsd: number;
  readonly #members = new Map<unknown, Member>();
  #waiting: (Claim & { resolve: (hold: Hold | null) => void })[] = [];
  readonly #awaitingRound = new Map<Member, { tasks: number; resolve: (goes: boolean) => void }>();
  #heldUsd = 0;
  #holds = 0;
  #unopened = 0;
  #rounds = 0;
  #isRoundUnused = false;
  /** No new task begins at or beyond this place. */
  #endPlace = Number.POSITIVE_INFINITY;
  #shortfall: Shortfall | null = null;

  constructor(ceilingUsd: number, earlierUsd = 0) {
    this.#ceilingUsd = ceilingUsd;
    this.#earlierUsd = earlierUsd;
  }

  /**
   * Nothing can be held until every allowance has been opened or closed, since only then is the past known.
   * A second allowance for one `run` takes the place of the first.
   */
  allowance(run: unknown = Symbol()): Allowance {
    const member: Member = {
      order: this.#members.size,
      account: this.#members.get(run)?.account,
      reservations: new Reservations(),
      closed: false,
    };
    let isOpen = false;
    this.#members.set(run, member);
    this.#unopened++;
    [this.#rounds, this.#isRoundUnused, this.#shortfall] = [0, false, null];
    const begin = () => {
      if (!isOpen) this.#unopened--;
      isOpen = true;
      // The last forecast did not count this run.
      this.#endPlace = Number.POSITIVE_INFINITY;
      this.#serve();
    };
    const request = (usd: number, place: number): Claim => {
      const rank = member.reservations.isUnderWay(place) ? RANK.reserved : RANK.fresh;
      return { member, place, rank, usd };
    };
    const conversation = (need: () => Need, place: number): Claim => {
      const { usd, isBegun } = need();
      const idle = isBegun || member.reservations.has(place) ? RANK.begun : RANK.fresh;
      const rank = member.reservations.isUnderWay(place) ? RANK.underWay : idle;
      // While it waits it must not stand in the way of the others that are under way.
      if (rank !== RANK.fresh) member.reservations.set(place, usd, false);
      return { member, place, rank, usd, need };
    };
    return {
      ceilingUsd: this.#ceilingUsd,
      open: (account, begun = new Map()) => {
        member.account = account;
        for (const [place, usd] of begun) member.reservations.set(place, usd, false);
        begin();
      },
      hold: (usd, place) => this.#await(request(usd, place)),
      tryHold: (usd, place) => this.#try(request(usd, place)),
      holdAnyway: (usd) => this.#hold(usd),
      reserve: (need, place) => this.#await(conversation(need, place)).then(Boolean),
      tryReserve: (need, place) => Boolean(this.#try(conversation(() => need, place))),
      unreserve: (place) => {
        member.reservations.delete(place);
        this.#serve();
      },
      tryRound: (tasks) => this.#admitsAll(member, tasks),
      nextRound: (tasks) =>
        new Promise((resolve) => {
          this.#awaitingRound.set(member, { tasks, resolve });
          this.#serve();
        }),
      shortfall: () => this.#shortfall,
      lostUsdInWayOf: (usd) => {
        const lostUsd = this.#sum((account) => account.lostUsd?.() ?? 0);
        return this.#hasRoomFor(usd - lostUsd) ? lostUsd : 0;
      },
      close: () => {
        member.closed = true;
        begin();
      },
    };
  }

  #await(claim: Claim): Promise<Hold | null> {
    return new Promise((resolve) => {
      if (claim.usd === 0 || claim.member.closed) return resolve(claim.usd === 0 ? FREE : null);
      reach(claim.member, claim.place);
      this.#waiting.push({ ...claim, resolve });
      this.#waiting.sort(inOrder);
      this.#serve();
    });
  }

  #try(claim: Claim): Hold | null {
    if (claim.usd === 0) return FREE;
    const [first] = this.#waiting;
    const isBehindOne = claim.rank === RANK.fresh && first && inOrder(first, claim) < 0;
    return claim.member.closed || isBehindOne || !this.#fits(claim) ? null : this.#grant(claim);
  }

  get #open(): Member[] {
    return [...this.#members.values()].filter(({ closed }) => !closed);
  }

  #reserved(key: "usd" | "underWayUsd" | "underWay" | "size"): number {
    return this.#open.reduce((sum, { reservations }) => sum + reservations[key], 0);
  }

  /** What the other runs still need in order to come as far as this place. */
  #owedUsd({ member, place }: Pick<Claim, "member" | "place">): number {
    let usd = 0;
    for (const other of this.#open) {
      if (other === member || !other.account) continue;
      const { reached, wanted, nextUsd } = other.account;
      const behind = Math.min(wanted, other.order < member.order ? place + 1 : place) - reached;
      if (behind > 0) usd += behind * nextUsd();
    }
    return usd;
  }

  #fits(claim: Claim): boolean {
    const { rank, place, need } = claim;
    if (this.#unopened > 0) return false;
    if (rank === RANK.reserved) return this.#hasRoomFor(claim.usd);
    const isAlone = this.#holds === 0 && this.#reserved("underWay") === 0;
    const usd = need?.()[isAlone ? "aloneUsd" : "usd"] ?? claim.usd;
    return rank === RANK.fresh
      ? place < this.#endPlace && this.#hasRoomFor(usd + this.#reserved("usd") + this.#owedUsd(claim))
      : this.#hasRoomFor(usd + this.#reserved("underWayUsd"));
  }

  get #spentUsd(): number {
    return this.#earlierUsd + this.#sum((account) => account.spentUsd());
  }

  #hasRoomFor(usd: number): boolean {
    return this.#heldUsd + usd + this.#spentUsd <= this.#ceilingUsd + 1e-9;
  }

  #sum(usdOf: (account: Account) => number): number {
    let usd = 0;
    for (const { account } of this.#members.values()) if (account) usd += usdOf(account);
    return usd;
  }

  #grant({ member, usd, place, need }: Claim): Hold {
    reach(member, place + 1);
    this.#isRoundUnused = false;
    if (!need) return this.#hold(usd, member.reservations.lend(place, usd));
    member.reservations.set(place, need().usd, true);
    return FREE;
  }

  #hold(usd: number, onRelease?: () => void): Hold {
    let isHeld = true;
    this.#heldUsd += usd;
    this.#holds++;
    return {
      release: () => {
        if (!isHeld) return;
        isHeld = false;
        this.#heldUsd = --this.#holds === 0 ? 0 : this.#heldUsd - usd;
        onRelease?.();
        this.#serve();
      },
    };
  }

  /** Lets a run go on without a round, if all that it has left fits. */
  #admitsAll(member: Member, tasks: number): boolean {
    const { account, reservations, closed } = member;
    if (account?.nextUsd() === 0) return true;
    if (!account || closed || this.#unopened > 0) return false;
    const fresh = Math.min(tasks, Math.max(account.wanted - account.reached, tasks - reservations.size));
    const freshUsd =
      fresh && fresh * account.nextUsd() + this.#owedUsd({ member, place: account.wanted - 1 });
    if (!this.#hasRoomFor(freshUsd + this.#reserved("usd"))) return false;
    if (fresh > 0) this.#endPlace = Number.POSITIVE_INFINITY;
    return true;
  }

  #serve(): void {
    for (const claim of this.#waiting) if (claim.member.closed) claim.resolve(null);
    this.#waiting = this.#waiting.filter(({ member }) => !member.closed);
    for (let [first] = this.#waiting; first && this.#fits(first); [first] = this.#waiting)
      this.#waiting.shift()?.resolve(this.#grant(first));
    for (const [member, { tasks, resolve }] of this.#awaitingRound) {
      const goes = this.#admitsAll(member, tasks);
      if (!goes && !member.closed) continue;
      this.#awaitingRound.delete(member);
      resolve(goes);
    }
    if (this.#isAtStandstill()) this.#beginRoundOrEnd();
  }

  /** Someone waits for money, and nothing that could free any is happening. */
  #isAtStandstill(): boolean {
    if (this.#holds > 0 || this.#unopened > 0 || this.#waiting.length + this.#awaitingRound.size === 0)
      return false;
    return this.#open.every((member) => {
      if (this.#awaitingRound.has(member) || member.account?.nextUsd() === 0) return true;
      const claims = this.#waiting.filter((claim) => claim.member === member);
      const stuck = claims.filter(({ rank }) => rank === RANK.reserved).length;
      const hasUnclaimed = member.reservations.size > 0 && claims.every(({ rank }) => rank === RANK.fresh);
      return claims.length > 0 && !hasUnclaimed && stuck >= member.reservations.underWay;
    });
  }

  #beginRoundOrEnd(): void {
    const outlooks = this.#open.flatMap(({ account }) => (account?.nextUsd() && account.outlook?.()) || []);
    const forecast = new Forecast(outlooks, this.#ceilingUsd, this.#spentUsd);
    const isOver =
      this.#awaitingRound.size === 0 || this.#isRoundUnused || forecast.isOverAfter(this.#rounds);
    this.#shortfall = isOver ? forecast.shortfall : forecast.shortfallAfter(this.#rounds);
    if (isOver) {
      // A cheaper model could go on, but only to alerts that the others will never see.
      for (const member of this.#members.values()) member.closed = true;
      this.#serve();
      return;
    }
    // Runs that ask directly have gone ahead, so the batches have one round to catch up.
    const directFront = this.#waiting.find(({ rank }) => rank === RANK.fresh)?.place ?? 0;
    if (forecast.mayBeginAfter(this.#rounds)) this.#endPlace = Number.POSITIVE_INFINITY;
    else this.#endPlace = Number.isFinite(this.#endPlace) ? 0 : directFront;
    this.#rounds++;
    this.#isRoundUnused = true;
    for (const { resolve } of this.#awaitingRound.values()) resolve(true);
    this.#awaitingRound.clear();
    this.#serve();
  }
}

function reach({ account }: Member, place: number): void {
  if (account) account.reached = Math.max(account.reached, place);
}
