import type { Outlook, Shortfall } from "./forecast.ts";

/** Money kept for a request whose cost is not yet in its journal. */
export interface Hold {
  release(): void;
}

/** What a conversation needs for the turns that it has left. */
export interface Need {
  usd: number;
  /** Enough to go on when nothing else is under way. */
  aloneUsd: number;
  isBegun: boolean;
}

/** A run, as its budget sees it. Its alerts are numbered in the order in which it asks them. */
export interface Account {
  /** The most that it can have been billed, without what it holds now. */
  spentUsd(): number;
  /** The part of that which is kept for lost submissions, and frees itself unless their jobs turn up. */
  lostUsd?(): number;
  /** What its next task needs in order to begin. */
  nextUsd(): number;
  outlook?(): Outlook;
  /** The first alert that it has not asked, and one past the last that it wants. */
  reached: number;
  wanted: number;
}

/** One run's way into a budget. `place` is the number of the alert that the money is for. */
export interface Allowance {
  readonly ceilingUsd: number;
  /** `begun` has what each conversation of an earlier command still needs. They come before any new task. */
  open(account: Account, begun?: ReadonlyMap<number, number>): void;
  /** Holds an amount as soon as it fits. Null means that it never will, or that the run has stopped. */
  hold(usd: number, place: number): Promise<Hold | null>;
  tryHold(usd: number, place: number): Hold | null;
  /** Holds an amount that was committed earlier, whether or not it fits. */
  holdAnyway(usd: number): Hold;
  /** Sets money apart for a conversation, before each of its turns. Their holds are then drawn from it. */
  reserve(need: () => Need, place: number): Promise<boolean>;
  tryReserve(need: Need, place: number): boolean;
  /** The conversation has ended, or is given up. */
  unreserve(place: number): void;
  /** Whether a run of batches can send all that it has left, with this many tasks not yet in a job. */
  tryRound(tasks: number): boolean;
  /** Waits until the run can send all that it has left, or until every run's jobs are in and they share what is free. False if the run must stop. */
  nextRound(tasks: number): Promise<boolean>;
  /** Set once the money has run out, or is forecast to, or to take many rounds. */
  shortfall(): Shortfall | null;
  /** What all the runs keep for lost submissions, if an amount would fit without that. Otherwise 0. */
  lostUsdInWayOf(usd: number): number;
  /** The run will ask for no more. */
  close(): void;
}
