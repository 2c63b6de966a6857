/**
 * Admits as many requests at once as the provider takes, up to a ceiling. A refusal lowers the limit
 * to the number that the provider did accept, and successes raise it again one at a time.
 */
export class Gate {
  #waiting: { owner: object; resolve: (admitted: boolean) => void }[] = [];
  #ceiling = 0;
  #limit = 0;
  #inFlight = 0;
  /** After a refusal of everything, the provider's limit is unknown, so the climb doubles. */
  #recovering = false;
  #pause: NodeJS.Timeout | undefined;

  get inFlight(): number {
    return this.#inFlight;
  }

  /** Raises the ceiling to at least this. */
  widen(ceiling: number): void {
    this.#limit += Math.max(0, ceiling - this.#ceiling);
    this.#ceiling = Math.max(ceiling, this.#ceiling);
    this.#admit();
  }

  /** Resolves to false if the owner is turned away first. */
  enter(owner: object): Promise<boolean> {
    return new Promise((resolve) => {
      this.#waiting.push({ owner, resolve });
      this.#admit();
    });
  }

  leave(result: "success" | "failure"): void {
    this.#inFlight--;
    if (result === "success")
      this.#limit = Math.min(this.#ceiling, this.#limit + (this.#recovering ? 1 : 1 / this.#limit));
    this.#admit();
  }

  /** If nothing else is in flight, the provider is taking no requests at all, and every one waits. */
  leaveRefused(pauseMs: number): void {
    this.#inFlight--;
    this.#limit = Math.max(1, Math.min(this.#limit, this.#inFlight));
    this.#recovering = this.#inFlight === 0;
    if (this.#inFlight > 0) return;
    // It keeps the process alive only while someone is waiting.
    this.#pause = setTimeout(() => {
      this.#pause = undefined;
      this.#admit();
    }, pauseMs);
    this.#admit();
  }

  turnAway(owner: object): void {
    for (const waiter of this.#waiting) if (waiter.owner === owner) waiter.resolve(false);
    this.#waiting = this.#waiting.filter((waiter) => waiter.owner !== owner);
    this.#admit();
  }

  #admit(): void {
    while (this.#waiting.length > 0 && !this.#pause && this.#inFlight + 1 <= this.#limit) {
      this.#inFlight++;
      this.#waiting.shift()?.resolve(true);
    }
    if (this.#waiting.length > 0) this.#pause?.ref();
    else this.#pause?.unref();
  }
}
