import type { Price, Prompt, Provider, Reply } from "@aab/core";
import type { Task } from "./folder/format.ts";
import type { Allowance } from "./pool/allowance.ts";
import type { Pool } from "./pool/pool.ts";
import type { RetryPolicy } from "./schedule/scheduler.ts";

/** Gives the reply to a task's next step: from the journal if it is there, and otherwise from the model. */
export type Ask = (prompt: Prompt) => Promise<Reply>;

export interface Progress {
  /** Tasks finished, of those wanted, earlier ones included. */
  done: number;
  total: number;
  inFlight: number;
  spentUsd: number;
  /** What the run is waiting for. */
  note: string | null;
}

/** What to ask, and how to send it. How it is sent is no part of a run's identity. */
export interface AskOptions {
  /** Called only when something has to be asked, so a finished run needs no key. */
  connect(): Promise<Provider>;
  /** Every task wanted. Those that are finished are not asked again. */
  tasks: readonly Task[];
  /**
   * Does one task, asking for one reply at a time. It may be run again from the start, so the same replies
   * must lead it to the same prompts. Where no reply can be had, `ask` never returns.
   */
  solve(task: Task, ask: Ask): Promise<void>;
  /**
   * For a run that should stop if its replies cannot be read. Given a task's last reply, it says what is
   * wrong with such replies and what would cure them, or null if this one can be read.
   */
  flawIn?: ((reply: Reply) => string | null) | undefined;
  /** The most requests at once. */
  concurrency?: number | undefined;
  timeoutMs?: number | undefined;
  policy?: Partial<RetryPolicy> | undefined;
  /** Use the vendor's Batch API. */
  batch?: boolean | undefined;
  price?: Price | null | undefined;
  /** The price of the model that `model.id` stands for, where the two are priced apart. Each reply's name says which applies. */
  standsForPrice?: Price | null | undefined;
  /** What this run shares with others in the process. */
  pool?: Pool | undefined;
  /** Its share in a budget. It needs a price. */
  allowance?: Allowance | undefined;
  /** Take the replies that were set aside for naming another model as this model's. */
  adopt?: boolean | undefined;
  /** Buy again what a batch answered under another model's name. */
  replaceSetAside?: boolean | undefined;
  /** Stops sending, and waits for the requests in flight. */
  stop?: AbortSignal | undefined;
  /** Gives up the requests in flight too. */
  abandon?: AbortSignal | undefined;
  /** Something that the user should know now, though the run goes on. */
  onNotice?: ((message: string) => void) | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}

export interface AskResult {
  /** Replies that arrived in this call. */
  received: number;
  stopReason: string | null;
  failures: (Task & { message: string; mayPass: boolean })[];
  /** Asking again with nothing changed may get further. */
  retryHelps: boolean;
  /** It stopped because the next request could have passed the ceiling. */
  atCeiling?: true;
  /** Too many replies could not be read, so it `stopped` with tasks unasked, or `finished` with too few that can. */
  unreadable?: "stopped" | "finished";
}
