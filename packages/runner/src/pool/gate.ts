/** What the gates of one key share: a ceiling on their requests together, and one line to wait in. */
interface Shared {
  gates: Gate[];
  ceiling: number;
  inFlight: number;
  waiting: { gate: Gate; owner: object; resolve: (admitted: boolean) => void }[];
}

/**
 * Admits as many requests at once as a model takes, up to a ceiling. A refusal lowers the limit
 * to the number that the model did accept, and successes raise it again one at a time.
 */
export class Gate {
  readonly #shared: Shared;
  #ceiling = 0;
  #limit = 0;
  #inFlight = 0;
  /** After a refusal of everything, the model's limit is unknown, so the climb doubles. */
  #recovering = false;
  #pause: NodeJS.Timeout | undefined;

  /** A gate `beside` another stays under the higher of their ceilings with it, but feels none of its refusals. */
  constructor(beside?: Gate) {
    this.#shared = beside ? beside.#shared : { gates: [], ceiling: 0, inFlight: 0, waiting: [] };
    this.#shared.gates.push(this);
  }

  /** Raises the ceiling to at least this. */
  widen(ceiling: number): void {
    this.#limit += Math.max(0, ceiling - this.#ceiling);
    this.#ceiling = Math.max(ceiling, this.#ceiling);
    this.#shared.ceiling = Math.max(ceiling, this.#shared.ceiling);
    this.#admit();
  }

  /** Resolves to false if the owner is turned away first. */
  enter(owner: object): Promise<boolean> {
    return new Promise((resolve) => {
      this.#shared.waiting.push({ gate: this, owner, resolve });
      this.#admit();
    });
  }

  leave(result: "success" | "failure"): void {
    this.#count(-1);
    if (result === "success")
      this.#limit = Math.min(this.#ceiling, this.#limit + (this.#recovering ? 1 : 1 / this.#limit));
    this.#admit();
  }

  /** If nothing else is in flight, the model is taking no requests at all, and every one for it waits. */
  leaveRefused(pauseMs: number): void {
    this.#count(-1);
    this.#limit = Math.max(1, Math.min(this.#limit, this.#inFlight));
    this.#recovering = this.#inFlight === 0;
    if (this.#inFlight === 0)
      this.#pause = setTimeout(() => {
        this.#pause = undefined;
        this.#admit();
      }, pauseMs);
    this.#admit();
  }

  turnAway(owner: object): void {
    const shared = this.#shared;
    for (const waiter of shared.waiting) if (waiter.owner === owner) waiter.resolve(false);
    shared.waiting = shared.waiting.filter((waiter) => waiter.owner !== owner);
    this.#admit();
  }

  #count(change: 1 | -1): void {
    this.#inFlight += change;
    this.#shared.inFlight += change;
  }

  #admit(): void {
    const shared = this.#shared;
    while (shared.inFlight < shared.ceiling) {
      const next = shared.waiting.find(({ gate }) => !gate.#pause && gate.#inFlight + 1 <= gate.#limit);
      if (!next) break;
      shared.waiting.splice(shared.waiting.indexOf(next), 1);
      next.gate.#count(1);
      next.resolve(true);
    }
    // A pause keeps the process alive only while someone is waiting for it.
    for (const gate of shared.gates)
      gate.#pause?.[shared.waiting.some((waiter) => waiter.gate === gate) ? "ref" : "unref"]();
  }
}
