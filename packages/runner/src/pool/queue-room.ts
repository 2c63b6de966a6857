/** How many requests a vendor's batch queue seems to take for one model at once. It says so only by failing a job. */
export class QueueRoom {
  #capacity = Number.POSITIVE_INFINITY;
  #hasWorked = false;
  /** Other jobs of the account may have filled the queue for a while, so the capacity grows until it fails again. */
  #isGrowing = true;
  /** Times in a row that even one request found no room. */
  refusalsOfOne = 0;
  readonly #runs = new Set<() => number>();
  #freed = new AbortController();

  /** Fires when a job next leaves the queue, or a run stops waiting for its own. */
  get freed(): AbortSignal {
    return this.#freed.signal;
  }

  /** Counts a run's open requests against the room, until the function returned is called. */
  join(openRequests: () => number): () => void {
    this.#runs.add(openRequests);
    return () => {
      this.#runs.delete(openRequests);
      this.#wake();
    };
  }

  #wake(): void {
    this.#freed.abort();
    this.#freed = new AbortController();
  }

  #queued(): number {
    return this.#runs.values().reduce((sum, openRequests) => sum + openRequests(), 0);
  }

  /** The most requests for the next job. It waits for open jobs rather than send a sliver. */
  roomFor(waiting: number): number {
    const room = this.#capacity - this.#queued();
    return room >= Math.min(waiting, this.#capacity / 2) ? room : 0;
  }

  wasFull(requests: number): void {
    const queuedBeside = this.#queued();
    if (this.#hasWorked) this.#isGrowing = false;
    if (requests === 1 && queuedBeside === 0) this.refusalsOfOne++;
    this.#capacity = Math.max(1, queuedBeside || Math.floor(requests / 2));
  }

  worked(): void {
    this.#hasWorked = Number.isFinite(this.#capacity);
    this.refusalsOfOne = 0;
    if (this.#isGrowing) this.#capacity *= 2;
    this.#wake();
  }
}
