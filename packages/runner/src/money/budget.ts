/** One run's way into a budget. */
export interface Allowance {
  readonly ceilingUsd: number;
  /** Says what the run has spent before. Only the first call counts. */
  open(spentUsd: number): void;
  /** Holds an amount if it fits now. */
  tryHold(usd: number): boolean;
  /** Holds an amount as soon as it fits. False means that it never will. */
  hold(usd: number): Promise<boolean>;
  /** Counts an amount that was committed earlier, whether or not it fits. */
  holdAnyway(usd: number): void;
  release(heldUsd: number, spentUsd: number): void;
}

/**
 * A ceiling on what one or more runs cost in all. Each request holds the most that it could cost until
 * its real cost is known, so the ceiling is never passed.
 */
export class Budget {
  readonly #ceilingUsd: number;
  #committedUsd = 0;
  #holds = 0;
  #unopened = 0;
  #changed = Promise.withResolvers<void>();

  constructor(ceilingUsd: number) {
    this.#ceilingUsd = ceilingUsd;
  }

  /** Nothing can be held until every allowance has been opened, since only then is the past known. */
  allowance(): Allowance {
    let opened = false;
    this.#unopened++;
    const holdAnyway = (usd: number) => this.#change(usd, 1);
    const tryHold = (usd: number) => {
      const fits = this.#unopened === 0 && this.#committedUsd + usd <= this.#ceilingUsd + 1e-9;
      if (fits) holdAnyway(usd);
      return fits;
    };
    return {
      ceilingUsd: this.#ceilingUsd,
      open: (spentUsd) => {
        if (opened) return;
        opened = true;
        this.#unopened--;
        this.#change(spentUsd, 0);
      },
      tryHold,
      holdAnyway,
      hold: async (usd) => {
        while (!tryHold(usd)) {
          if (this.#holds === 0 && this.#unopened === 0) return false;
          await this.#changed.promise;
        }
        return true;
      },
      release: (heldUsd, spentUsd) => this.#change(spentUsd - heldUsd, -1),
    };
  }

  #change(usd: number, holds: number): void {
    this.#committedUsd += usd;
    this.#holds += holds;
    this.#changed.resolve();
    this.#changed = Promise.withResolvers();
  }
}
