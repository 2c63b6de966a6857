// The difference of two figures on the same cases, from their own intervals (Newcombe 1998; Zou and Donner 2008).
import normalCdf from "@stdlib/stats-base-dists-normal-cdf";
import { bisect } from "./bisect.ts";
import { sumOfProducts } from "./sample.ts";
import { type Bounded, type Interval, wilson, Z95 } from "./wilson.ts";

/** A figure, with each cluster's part in its error. */
export interface WithErrors extends Bounded {
  errors: Float64Array;
}

/** Beyond this z, a p-value underflows to 0. */
const MOST_Z = 38;

/** p is the level at which the interval just reaches zero, so the two cannot disagree. */
export function differenceOf(first: WithErrors, second: WithErrors): { ci95: Interval; p: number } {
  const delta = first.value - second.value;
  const scale = Math.sqrt(sumOfProducts(first.errors) * sumOfProducts(second.errors));
  const r = scale > 0 ? sumOfProducts(first.errors, second.errors) / scale : 0;
  const reach = (down: Bounded, up: Bounded, z: number) => {
    const [a, b] = [down.value - wilson(down, z)[0], wilson(up, z)[1] - up.value];
    return Math.sqrt(Math.max(0, a * a + b * b - 2 * r * (a * b)));
  };
  const [ahead, behind] = delta > 0 ? [first, second] : [second, first];
  const isClear = (z: number) => reach(ahead, behind, z) < Math.abs(delta);
  const z = isClear(Z95) ? bisect(Z95, MOST_Z, isClear) : bisect(0, Z95, isClear);
  return {
    ci95: [Math.max(-1, delta - reach(first, second, Z95)), Math.min(1, delta + reach(second, first, Z95))],
    p: delta === 0 ? 1 : 2 * normalCdf(-z, 0, 1),
  };
}
