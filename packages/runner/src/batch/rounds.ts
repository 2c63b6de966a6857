import { raiseAdvice, tooManyRounds } from "../advice.ts";
import type { Asking } from "../asking.ts";

/**
 * When a run may submit. Once its money has run short it waits for the next round, since a job for each sum
 * that comes free would be a sliver, and take as long as a whole one.
 */
export class Rounds {
  readonly #asking: Asking;
  #isOpen = false;
  /** What the last task that found no money needed. */
  #refusedUsd: number | undefined;
  /** The budget expected all the tasks to fit, going by the first one's cost, but none did. */
  #wasMisled = false;
  readonly #warnedOf = new Set<"delay" | "stop">();

  constructor(asking: Asking) {
    this.#asking = asking;
  }

  /** Whether to draft a job now. A run with jobs open must go on polling them, and so may not wait. */
  async admit(waiting: number, { mayWait }: { mayWait: boolean }): Promise<boolean> {
    const asking = this.#asking;
    const { allowance } = asking.options;
    if (!allowance || this.#isOpen) return true;
    const tasks = this.#wasMisled ? Number.POSITIVE_INFINITY : waiting;
    this.#isOpen = mayWait ? await allowance.nextRound(tasks) : allowance.tryRound(tasks);
    if (mayWait && !this.#isOpen) {
      const what = asking.writer.info.manySteps ? "conversation" : "request";
      asking.stopAtCeiling({ what, usd: this.#refusedUsd ?? asking.sampleBatchUsd });
    }
    return this.#isOpen;
  }

  /** Notes how a draft ended. */
  drafted({ isEmpty, refusedUsd }: { isEmpty: boolean; refusedUsd: number | undefined }): void {
    if (refusedUsd === undefined) return;
    [this.#isOpen, this.#refusedUsd, this.#wasMisled] = [false, refusedUsd, isEmpty];
  }

  /** A job that never ran gives its money back to the same round. */
  reopen(): void {
    this.#isOpen = true;
  }

  /** Warns of a shortfall now, since the jobs may take a day to end. */
  warnIfShort(): void {
    const { options, journal } = this.#asking;
    const shortfall = options.allowance?.shortfall();
    const trouble = shortfall?.slowRounds ? "delay" : "stop";
    if (!options.allowance || !shortfall || this.#warnedOf.has(trouble)) return;
    this.#warnedOf.add(trouble);
    options.onNotice?.(
      `${tooManyRounds(options.allowance.ceilingUsd, shortfall)} ${raiseAdvice(shortfall, journal.spending)} You can stop this command and repeat it, and its open jobs are kept.`,
    );
  }
}
