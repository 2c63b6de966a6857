/** Money kept for a request whose cost is not yet in its journal. */
export interface Hold {
  release(): void;
}

/** A run, as its budget sees it. Its alerts are numbered in the order in which it asks them. */
export interface Account {
  /** The most that it can have been billed, without what it holds now. */
  spentUsd(): number;
  /** The part of that which is kept for lost submissions, and frees itself unless their jobs turn up. */
  lostUsd?(): number;
  /** The most that its next request can cost. */
  nextUsd(): number;
  /** The first alert that it has not asked, and one past the last that it wants. */
  reached: number;
  wanted: number;
}

/** One run's way into a budget. `place` is the number of the alert that the money is for. */
export interface Allowance {
  readonly ceilingUsd: number;
  open(account: Account): void;
  /** Holds an amount as soon as it fits. Null means that it never will, or that the run has stopped. */
  hold(usd: number, place: number): Promise<Hold | null>;
  tryHold(usd: number, place: number): Hold | null;
  /** Holds an amount that was committed earlier, whether or not it fits. */
  holdAnyway(usd: number): Hold;
  /** What all the runs keep for lost submissions, if an amount would fit without that. Otherwise 0. */
  lostUsdInWayOf(usd: number): number;
  /** The run will ask for no more. */
  close(): void;
}

interface Member {
  order: number;
  account: Account | undefined;
  closed: boolean;
}

interface Claim {
  member: Member;
  usd: number;
  place: number;
}

const FREE: Hold = { release() {} };
const inOrder = (a: Claim, b: Claim) => a.place - b.place || a.member.order - b.member.order;

/**
 * A ceiling on what one or more runs cost in all. Each request holds the most that it could cost until its
 * real cost is known. It also leaves enough for the other runs to come as far, so all end on the same alerts.
 */
export class Budget {
  readonly #ceilingUsd: number;
  readonly #members = new Map<unknown, Member>();
  #waiting: (Claim & { resolve: (hold: Hold | null) => void })[] = [];
  #heldUsd = 0;
  #holds = 0;
  #unopened = 0;

  constructor(ceilingUsd: number) {
    this.#ceilingUsd = ceilingUsd;
  }

  /**
   * Nothing can be held until every allowance has been opened or closed, since only then is the past known.
   * A second allowance for one `run` takes the place of the first.
   */
  allowance(run: unknown = Symbol()): Allowance {
    const member: Member = {
      order: this.#members.size,
      account: this.#members.get(run)?.account,
      closed: false,
    };
    let isOpen = false;
    this.#members.set(run, member);
    this.#unopened++;
    const begin = () => {
      if (!isOpen) this.#unopened--;
      isOpen = true;
    };
    return {
      ceilingUsd: this.#ceilingUsd,
      open: (account) => {
        member.account = account;
        begin();
        this.#serve();
      },
      hold: (usd, place) =>
        new Promise((resolve) => {
          if (usd === 0 || member.closed) return resolve(usd === 0 ? FREE : null);
          reach(member, place);
          this.#waiting.push({ member, usd, place, resolve });
          this.#waiting.sort(inOrder);
          this.#serve();
        }),
      tryHold: (usd, place) => {
        const [claim, first] = [{ member, usd, place }, this.#waiting[0]];
        if (usd === 0) return FREE;
        return member.closed || (first && inOrder(first, claim) < 0) || !this.#fits(claim)
          ? null
          : this.#grant(claim);
      },
      holdAnyway: (usd) => this.#hold(usd),
      lostUsdInWayOf: (usd) => {
        const lostUsd = this.#sum((account) => account.lostUsd?.() ?? 0);
        return this.#hasRoomFor(usd - lostUsd) ? lostUsd : 0;
      },
      close: () => {
        member.closed = true;
        begin();
        this.#serve();
      },
    };
  }

  /** What the other runs still need in order to come as far as this claim. */
  #owedUsd({ member, place }: Claim): number {
    let usd = 0;
    for (const other of this.#members.values()) {
      if (other === member || other.closed || !other.account) continue;
      const { reached, wanted, nextUsd } = other.account;
      const behind = Math.min(wanted, other.order < member.order ? place + 1 : place) - reached;
      if (behind > 0) usd += behind * nextUsd();
    }
    return usd;
  }

  #fits(claim: Claim): boolean {
    return this.#unopened === 0 && this.#hasRoomFor(claim.usd + this.#owedUsd(claim));
  }

  #hasRoomFor(usd: number): boolean {
    return this.#heldUsd + usd + this.#sum((account) => account.spentUsd()) <= this.#ceilingUsd + 1e-9;
  }

  #sum(usdOf: (account: Account) => number): number {
    let usd = 0;
    for (const { account } of this.#members.values()) if (account) usd += usdOf(account);
    return usd;
  }

  #grant({ member, usd, place }: Claim): Hold {
    reach(member, place + 1);
    return this.#hold(usd);
  }

  #hold(usd: number): Hold {
    let isHeld = true;
    this.#heldUsd += usd;
    this.#holds++;
    return {
      release: () => {
        if (!isHeld) return;
        isHeld = false;
        this.#heldUsd = --this.#holds === 0 ? 0 : this.#heldUsd - usd;
        this.#serve();
      },
    };
  }

  #serve(): void {
    for (const claim of this.#waiting) if (claim.member.closed) claim.resolve(null);
    this.#waiting = this.#waiting.filter(({ member }) => !member.closed);
    for (let [first] = this.#waiting; first; [first] = this.#waiting) {
      if (this.#fits(first)) this.#waiting.shift()?.resolve(this.#grant(first));
      else if (this.#holds > 0 || this.#unopened > 0 || this.#owedUsd(first) > 0) return;
      else {
        // A cheaper model could go on, but only to alerts that this one will never see.
        for (const member of this.#members.values()) member.closed = true;
        for (const claim of this.#waiting.splice(0)) claim.resolve(null);
      }
    }
  }
}

function reach({ account }: Member, place: number): void {
  if (account) account.reached = Math.max(account.reached, place);
}
