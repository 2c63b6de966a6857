import { closeSync, fdatasyncSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "@aab/core";
import { AppendLog, mendLog, readLog } from "@aab/files";
import {
  ATTEMPTS_FILE,
  type Call,
  callKey,
  REPLIES_FILE,
  SET_ASIDE_FILE,
  type SetAsideReply,
  SPARE_FILE,
  type StoredReply,
  storedReplySchema,
  type Task,
  taskKey,
} from "./format.ts";
import { Journal } from "./journal.ts";
import { Spare } from "./spare.ts";

/** A request that is on disk, and may be sent. */
export interface Attempt {
  attempt: number;
  worstUsd: number | null;
}

/** Writes a journal: money before it is spent, and each reply as it arrives. */
export class JournalWriter {
  readonly journal: Journal;
  readonly spare: Spare;
  /** Why the journal can no longer be written. Nothing more should be bought once this is set. */
  fault: string | null = null;
  /** Logs whose last line was torn. */
  readonly mended: string[] = [];

  readonly #manySteps: boolean;
  readonly #replies: AppendLog;
  readonly #attempts: AppendLog;
  readonly #setAside: AppendLog;
  readonly #broken = new Set<AppendLog>();
  /** The earlier steps of unfinished tasks, which resuming replays. */
  readonly #steps = new Map<string, StoredReply[]>();
  /** Rows of this command's attempts that say something about money. */
  #worthKeeping = 0;

  constructor(dir: string, manySteps: boolean | undefined) {
    this.#manySteps = Boolean(manySteps);
    this.#replies = new AppendLog(join(dir, REPLIES_FILE));
    this.#attempts = new AppendLog(join(dir, ATTEMPTS_FILE));
    this.#setAside = new AppendLog(join(dir, SET_ASIDE_FILE));
    this.spare = new Spare(join(dir, SPARE_FILE));

    const inSpare: StoredReply[] = [];
    this.journal = new Journal(dir, manySteps, (reply, { finished }, file) => {
      if (file === SPARE_FILE) inSpare.push(reply);
      if (manySteps && !finished.has(taskKey(reply))) this.#keepStep(reply);
    });
    for (const [file, end] of this.journal.ends) {
      mendLog(join(dir, file), end);
      if (end.torn) this.mended.push(join(dir, file));
    }
    writeFileSync(this.#replies.path, "", { flag: "a" });
    for (const reply of inSpare) this.#replies.append(reply);
    this.#replies.flush();
    rmSync(join(dir, SPARE_FILE), { force: true });
  }

  /** The stored reply to an earlier step of an unfinished task. */
  replyTo(call: Call): StoredReply | undefined {
    return this.#steps.get(taskKey(call))?.[call.step ?? 0];
  }

  /** Notes a request before it is sent. Null means that it could not be, and so must not be sent. */
  noteAttempt(call: Call, worstUsd: number | null): Attempt | null {
    const attempt = ++this.journal.lastAttempt;
    if (!this.#write(this.#attempts, { attempt, ...call, worstUsd })) return null;
    this.#worthKeeping++;
    return { attempt, worstUsd };
  }

  /** Ends an attempt. Without a known cost it stays at its worst, unless a reply that is stored next settles it. */
  endAttempt({ attempt, worstUsd }: Attempt, costUsd: number | null = null): void {
    this.journal.ledger.keep(attempt, worstUsd);
    if (costUsd === null || !this.#write(this.#attempts, { attempt, costUsd })) return;
    this.journal.ledger.settle(attempt, costUsd);
    if (costUsd === 0) this.#worthKeeping--;
  }

  /** False if the call already has a reply. */
  append(reply: StoredReply): boolean {
    if (!this.journal.countReply(reply)) return false;
    if (this.#manySteps) this.#keepStep(reply);
    if (!this.#write(this.#replies, reply) && !this.spare.keep(reply)) printUnsaved(this.#replies, reply);
    return true;
  }

  setAside(reply: SetAsideReply): void {
    this.journal.countSetAside(reply);
    if (!this.#write(this.#setAside, reply)) printUnsaved(this.#setAside, reply);
  }

  /** Notes that a task's study has ended. With one step, its reply says so. */
  finish({ id, repeat }: Task): void {
    if (!this.#manySteps || !this.#write(this.#attempts, { finished: { id, repeat } })) return;
    this.#worthKeeping++;
    this.journal.finished.add(taskKey({ id, repeat }));
    this.#steps.delete(taskKey({ id, repeat }));
  }

  /** Moves replies aside, so that their alerts are asked again. `reasons` has the outcome of each, by its call. */
  retire(reasons: ReadonlyMap<string, string>): void {
    const draft = `${this.#replies.path}.tmp`;
    const file = openSync(draft, "w");
    try {
      readLog(this.#replies.path, storedReplySchema.loose(), (reply) => {
        const askedAgain = reasons.get(callKey(reply));
        if (askedAgain === undefined) writeFileSync(file, `${JSON.stringify(reply)}\n`);
        else this.#setAside.append({ ...reply, askedAgain });
      });
      // Both copies are on disk before the old file goes.
      this.#setAside.flush();
      fdatasyncSync(file);
      renameSync(draft, this.#replies.path);
    } finally {
      closeSync(file);
      rmSync(draft, { force: true });
    }
  }

  flush(): void {
    if (this.fault === null) for (const log of [this.#replies, this.#setAside, this.#attempts]) log.flush();
  }

  async close(): Promise<void> {
    await this.#replies.close();
    await this.#setAside.close();
    // A command that was only turned away, as for a bad key, leaves no trace.
    await this.#attempts.close({ undo: this.#worthKeeping === 0 });
    this.spare.close();
  }

  #keepStep(reply: StoredReply): void {
    const steps = this.#steps.get(taskKey(reply)) ?? [];
    steps[reply.step ?? 0] = reply;
    this.#steps.set(taskKey(reply), steps);
  }

  /** A log that failed may end in half a line, so it takes no more. */
  #write(log: AppendLog, row: object): boolean {
    if (this.#broken.has(log)) return false;
    try {
      log.append(row);
      return true;
    } catch (error) {
      this.#broken.add(log);
      this.fault ??= `Cannot write ${log.path} (${messageOf(error)}). Free some disk space.`;
      return false;
    }
  }
}

/** The terminal is the last place left. */
function printUnsaved({ path }: AppendLog, reply: object): void {
  process.stderr.write(`\nThis reply could not be saved. Add it to ${path}:\n${JSON.stringify(reply)}\n`);
}
