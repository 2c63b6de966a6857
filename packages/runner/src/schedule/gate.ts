/**
 * Admits as many requests at once as the provider takes, up to a ceiling. A refusal lowers the limit
 * to the number that the provider did accept, and successes raise it again one at a time.
 */
export class Gate {
  readonly #ceiling: number;
  readonly #waiting: ((admitted: boolean) => void)[] = [];
  /** One request goes alone until `open` is called. */
  #limit = 1;
  #opened = false;
  #inFlight = 0;
  /** After a refusal of everything, the provider's limit is unknown, so the climb doubles. */
  #recovering = false;
  #pause: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(ceiling: number) {
    this.#ceiling = ceiling;
  }

  open(): void {
    if (!this.#opened) this.#limit = this.#ceiling;
    this.#opened = true;
    this.#admit();
  }

  get inFlight(): number {
    return this.#inFlight;
  }

  /** Resolves to false if the gate closes first. */
  enter(): Promise<boolean> {
    return new Promise((resolve) => {
      this.#waiting.push(resolve);
      this.#admit();
    });
  }

  leave(result: "success" | "failure"): void {
    this.#inFlight--;
    if (result === "success" && this.#opened)
      this.#limit = Math.min(this.#ceiling, this.#limit + (this.#recovering ? 1 : 1 / this.#limit));
    this.#admit();
  }

  /** If nothing else is in flight, the provider is taking no requests at all, and every one waits. */
  leaveRefused(pauseMs: number): void {
    this.#inFlight--;
    this.#limit = Math.max(1, Math.min(this.#limit, this.#inFlight));
    this.#recovering = this.#inFlight === 0;
    if (this.#inFlight > 0 || this.#closed) return;
    this.#pause = setTimeout(() => {
      this.#pause = undefined;
      this.#admit();
    }, pauseMs);
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#pause);
    this.#admit();
  }

  #admit(): void {
    while (
      this.#waiting.length > 0 &&
      (this.#closed || (!this.#pause && this.#inFlight + 1 <= this.#limit))
    ) {
      if (!this.#closed) this.#inFlight++;
      this.#waiting.shift()?.(!this.#closed);
    }
  }
}
