import { join } from "node:path";
import { type LogEnd, type RowPlace, readLog } from "@aab/files";
import { type Batch, BatchLog } from "./batch-log.ts";
import {
  ATTEMPTS_FILE,
  attemptSchema,
  callKey,
  REPLIES_FILE,
  SET_ASIDE_FILE,
  type SetAsideReply,
  SPARE_FILE,
  type StoredReply,
  setAsideSchema,
  storedReplySchema,
  type Task,
  taskKey,
} from "./format.ts";
import { Ledger, type Spending } from "./ledger.ts";

/** Tells one paid reply from another, in whichever file it stands. */
export function receiptOf(reply: StoredReply): string {
  return `${callKey(reply)}@${reply.receivedAt}#${reply.attempt}#${reply.batchKey}`;
}

/** What a run folder says was asked, answered and spent. It can be read while the run is being written. */
export class Journal {
  readonly ledger = new Ledger();
  readonly batches: BatchLog;
  /** Only those that could still be adopted keep their text. */
  readonly setAside: SetAsideReply[] = [];
  /** The calls that have a reply. */
  readonly answered = new Set<string>();
  /** In a run of many steps, the tasks whose study has ended. */
  readonly finished = new Set<string>();
  /** The requests of batches whose replies are stored. */
  readonly batchKeys = new Set<string>();
  /** How each log ended. */
  readonly ends = new Map<string, LogEnd>();
  lastAttempt = 0;
  /** Replies that came from the model itself. A filter may refuse a request before the model or its settings are looked at. */
  modelReplies = 0;
  readonly #manySteps: boolean;
  readonly #receiptsSetAside = new Set<string>();

  /** `visit` sees each call's first reply, the file that it is in, and where. */
  constructor(
    dir: string,
    manySteps: boolean | undefined,
    visit?: (reply: StoredReply, journal: Journal, file: string, place: RowPlace | null) => void,
  ) {
    this.#manySteps = Boolean(manySteps);
    this.batches = new BatchLog(dir);
    const attemptsEnd = readLog(join(dir, ATTEMPTS_FILE), attemptSchema, (row) => {
      if ("finished" in row) this.finished.add(taskKey(row.finished));
      else if ("costUsd" in row) this.ledger.settle(row.attempt, row.costUsd);
      else {
        this.ledger.keep(row.attempt, row.worstUsd);
        this.lastAttempt = Math.max(this.lastAttempt, row.attempt);
      }
    });
    this.ends.set(ATTEMPTS_FILE, attemptsEnd);
    this.ends.set(
      SET_ASIDE_FILE,
      readLog(join(dir, SET_ASIDE_FILE), setAsideSchema, (row) => this.countSetAside(row)),
    );
    for (const file of [REPLIES_FILE, SPARE_FILE]) {
      const end = readLog(join(dir, file), storedReplySchema, (reply, place) => {
        if (this.countReply(reply)) visit?.(reply, this, file, place);
      });
      this.ends.set(file, end);
    }
  }

  isFinished(task: Task): boolean {
    return (this.#manySteps ? this.finished : this.answered).has(taskKey(task));
  }

  /** False if its call already has a reply. */
  countReply(reply: StoredReply): boolean {
    if (this.answered.has(callKey(reply))) return false;
    this.answered.add(callKey(reply));
    if (reply.finish !== "refused") this.modelReplies++;
    if (reply.batchKey !== undefined) this.batchKeys.add(reply.batchKey);
    // One that was adopted is in both files, and was paid for once.
    if (this.#receiptsSetAside.size === 0 || !this.#receiptsSetAside.has(receiptOf(reply)))
      this.ledger.count(reply);
    return true;
  }

  countSetAside(reply: SetAsideReply): void {
    if (!this.#receiptsSetAside.has(receiptOf(reply))) this.ledger.count(reply);
    this.#receiptsSetAside.add(receiptOf(reply));
    const isSpent = reply.askedAgain || reply.failure !== undefined;
    this.setAside.push(isSpent ? { ...reply, text: "", reasoning: null, turn: undefined } : reply);
  }

  /** The requests of an open batch whose results are not stored yet, and the most that they can cost. `eachUsd` serves if it had no price. */
  outstandingIn({ tasks, worstCostUsd, stored = 0 }: Batch, eachUsd = 0): { requests: number; usd: number } {
    const requests = tasks.length - stored;
    return { requests, usd: requests * (worstCostUsd / tasks.length || eachUsd) };
  }

  get spending(): Spending {
    const spending = this.ledger.spending;
    for (const { requests, usd } of this.batches.open.map((batch) => this.outstandingIn(batch))) {
      spending.maybeUsd += usd;
      spending[usd > 0 ? "unsettled" : "unpriced"] += requests;
    }
    return spending;
  }
}
