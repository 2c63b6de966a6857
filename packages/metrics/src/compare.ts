import { discordant, type IdentifiedRecord, pairUp, resultsByAlert } from "./pairs.ts";
import type { Interval } from "./proportion.ts";
import { randomBelow, seededRandom } from "./random.ts";
import { mcnemar } from "./significance.ts";
import { mean, quantile } from "./summary.ts";

export interface Comparison {
  /** Alerts with a label and a reply in both runs. Every figure is over these. */
  n: number;
  /** Each run's accuracy, and the first minus the second. */
  first: number | null;
  second: number | null;
  delta: number | null;
  /** The percentile bootstrap interval of `delta`, resampling alerts. */
  ci95: Interval | null;
  /** Alerts on which one run did better than the other. */
  onlyFirst: number;
  onlySecond: number;
  /** McNemar's exact test. With repeats, it is the sign test of each alert's share of right replies. */
  p: number | null;
}

export interface BootstrapOptions {
  seed?: number | undefined;
  resamples?: number | undefined;
}

/** Two runs on the same alerts, paired by `id`. An unreadable reply is wrong. */
export function compare(
  first: readonly IdentifiedRecord[],
  second: readonly IdentifiedRecord[],
  options: BootstrapOptions = {},
): Comparison {
  const pairs = pairUp(resultsByAlert(first), resultsByAlert(second));
  const differences = pairs.map((pair) => pair.first - pair.second);
  const delta = mean(differences);
  const { onlyFirst, onlySecond } = discordant(pairs);
  return {
    n: pairs.length,
    first: mean(pairs.map((pair) => pair.first)),
    second: mean(pairs.map((pair) => pair.second)),
    delta,
    ci95: delta === null ? null : bootstrap(differences, delta, options),
    onlyFirst,
    onlySecond,
    p: delta === null ? null : mcnemar(onlyFirst, onlySecond),
  };
}

function bootstrap(
  differences: readonly number[],
  estimate: number,
  { seed = 1, resamples = 5000 }: BootstrapOptions,
): Interval {
  const sorted = Float64Array.from(differences).sort();
  const random = seededRandom(seed);
  const means = new Float64Array(resamples).map(() => {
    let total = 0;
    for (let draw = 0; draw < sorted.length; draw++) total += sorted[randomBelow(random, sorted.length)] ?? 0;
    return total / sorted.length;
  });
  means.sort();
  return [
    Math.min(estimate, quantile(means, 0.025) ?? estimate),
    Math.max(estimate, quantile(means, 0.975) ?? estimate),
  ];
}
