import { Budget } from "./budget.ts";
import { Gate } from "./gate.ts";
import { QueueRoom } from "./queue-room.ts";

/** Vendors set their limits for each model of an account. */
export interface ModelLimits {
  gate: Gate;
  queue: QueueRoom;
}

/** What runs in one process share: one ceiling, and the limits of each address and key. */
export class Pool {
  readonly budget: Budget | undefined;
  readonly #accounts = new Map<string, Map<string, ModelLimits>>();

  /** `earlierUsd` is what counts against the ceiling already, for runs that are not in this pool. */
  constructor({ maxCost, earlierUsd }: { maxCost?: number | undefined; earlierUsd?: number } = {}) {
    this.budget = maxCost === undefined ? undefined : new Budget(maxCost, earlierUsd);
  }

  /** An account's models together have as many requests in flight as the boldest of its runs asks for. */
  limitsFor(account: string | undefined, model: string, concurrency: number): ModelLimits {
    const models = (account !== undefined && this.#accounts.get(account)) || new Map<string, ModelLimits>();
    if (account !== undefined) this.#accounts.set(account, models);
    const [sibling] = models.values();
    const limits = models.get(model) ?? { gate: new Gate(sibling?.gate), queue: new QueueRoom() };
    models.set(model, limits);
    limits.gate.widen(concurrency);
    return limits;
  }
}
