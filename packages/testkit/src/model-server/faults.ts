import { setTimeout as sleep } from "node:timers/promises";
import { errorResponse, type ModelServerOptions } from "./server.ts";

type Intercept = NonNullable<ModelServerOptions["intercept"]>;

const tooMany = () => errorResponse(429, "Rate limit reached", {}, { "retry-after": "1" });

export const FAULTS = {
  dropped:
    (): Intercept =>
    ({ index }) =>
      index % 20 === 7 ? "drop" : undefined,
  errors:
    (): Intercept =>
    ({ index }) =>
      index % 20 === 7 ? errorResponse(500, "Internal error") : undefined,
  /** Refuses everything for a while, from the 100th request on. */
  storm(seconds: number): Intercept {
    let endsAt = 0;
    return ({ index }) => {
      if (index === 100) endsAt = Date.now() + 1000 * seconds;
      return Date.now() < endsAt ? tooMany() : undefined;
    };
  },
  admits(most: number, latencyMs: number): Intercept {
    let active = 0;
    return async () => {
      if (active >= most) return tooMany();
      active++;
      await sleep(latencyMs);
      active--;
    };
  },
};
