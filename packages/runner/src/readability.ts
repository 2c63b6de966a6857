import type { Reply } from "@aab/core";
import { unreadableAdvice } from "./advice.ts";
import { type StoredReply, type Task, taskKey } from "./folder/format.ts";
import { Journal } from "./folder/journal.ts";
import type { RunWriter } from "./folder/run-writer.ts";

/**
 * Credit is how many more unreadable replies a run may buy. Each costs one, and each readable reply earns one.
 * A command that follows a stop has a little, since the cause may be mended, or may have been bad luck.
 */
const CREDIT = { first: 8, again: 3, trusted: 12, most: 16 };

const isMostlyFlawed = (flaws: readonly (string | null)[]) =>
  flaws.filter((flaw) => flaw !== null).length > flaws.length / 2;

/** Watches a run whose replies are worth nothing unless they can be read. */
export class Readability {
  readonly #flawIn: (reply: Reply) => string | null;
  readonly #wanted: readonly Task[];
  /** Of each task's latest reply, and of each finished task's last. */
  readonly #latest = new Map<string, string | null>();
  readonly #final = new Map<string, string | null>();
  #credit = CREDIT.first;

  constructor(writer: RunWriter, tasks: readonly Task[], flawIn: (reply: Reply) => string | null) {
    this.#flawIn = flawIn;
    this.#wanted = tasks;
    const seen: Task[] = [];
    const journal = new Journal(writer.dir, writer.info.manySteps, (reply) => {
      this.read(reply);
      seen.push({ id: reply.id, repeat: reply.repeat });
    });
    for (const task of seen) if (journal.isFinished(task)) this.count(task);
    this.#credit = Math.max(this.#credit, CREDIT.again);
  }

  read(reply: StoredReply): void {
    this.#latest.set(taskKey(reply), this.#flawIn(reply));
  }

  /** Counts a finished task, once. */
  count(task: Task): void {
    const flaw = this.#latest.get(taskKey(task));
    if (flaw === undefined || this.#final.has(taskKey(task))) return;
    this.#final.set(taskKey(task), flaw);
    this.#credit = flaw === null ? Math.min(CREDIT.most, this.#credit + 1) : Math.max(0, this.#credit - 1);
  }

  /** How many tasks may be under way at once. At 0, the run should stop. */
  get room(): number {
    return this.#credit >= CREDIT.trusted ? Number.POSITIVE_INFINITY : this.#credit;
  }

  /** Most replies cannot be read, both in the folder and among those that this command wants. */
  get hasFailed(): boolean {
    const wanted = this.#wanted.map((task) => this.#final.get(taskKey(task)));
    return isMostlyFlawed([...this.#final.values()]) && isMostlyFlawed(wanted.map((flaw) => flaw ?? null));
  }

  advice({ hasMore }: { hasMore: boolean }): string {
    const flaws = [...this.#final.values()].filter((flaw) => flaw !== null);
    const [[commonest = ""] = []] = [...Map.groupBy(flaws, (flaw) => flaw).values()].sort(
      (a, b) => b.length - a.length,
    );
    return unreadableAdvice(flaws.length, this.#final.size, commonest, hasMore ? CREDIT.again : 0);
  }
}
