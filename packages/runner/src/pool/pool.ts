import { Budget } from "./budget.ts";
import { Gate } from "./gate.ts";

/** What runs in one process share: one ceiling, and one limit on requests for each address and key. */
export class Pool {
  readonly budget: Budget | undefined;
  readonly #gates = new Map<string, Gate>();

  constructor({ maxCost }: { maxCost?: number | undefined } = {}) {
    this.budget = maxCost === undefined ? undefined : new Budget(maxCost);
  }

  /** The gate of an account. It admits as many at once as the boldest of its runs asks for. */
  gateFor(account: string | undefined, concurrency: number): Gate {
    const gate = (account !== undefined && this.#gates.get(account)) || new Gate();
    if (account !== undefined) this.#gates.set(account, gate);
    gate.widen(concurrency);
    return gate;
  }
}
