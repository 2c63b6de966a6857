// Fay and Lumbard's (2021) interval for a difference of paired proportions, which agrees with McNemar's exact test.
// The difference is the share of pairs that disagree, times how far those lean to one side.
import betaCdf from "@stdlib/stats-base-dists-beta-cdf";
import betaQuantile from "@stdlib/stats-base-dists-beta-quantile";
import { bisect } from "./bisect.ts";
import { ALPHA, signTest } from "./significance.ts";
import type { Interval } from "./wilson.ts";

/** Of n pairs, those that only the first run got right, and only the second. */
export interface Discordance {
  n: number;
  first: number;
  second: number;
}

interface Distribution {
  cdf(value: number): number;
  quantile(share: number): number;
}

const NEGLIGIBLE = 1e-6;

/** Beta(a, b), stretched to run from `low` to 1. */
function beta(a: number, b: number, low: number): Distribution {
  const only = a < NEGLIGIBLE ? low : b < NEGLIGIBLE ? 1 : null;
  if (only !== null) return { cdf: (value) => Number(value >= only), quantile: () => only };
  return {
    cdf: (value) => betaCdf((value - low) / (1 - low), a, b),
    quantile: (share) => low + (1 - low) * betaQuantile(share, a, b),
  };
}

/** Shares that are evenly spaced in their logit, which makes the trapezium rule very accurate. */
const STEP = 0.5;
const SHARES = Array.from({ length: 57 }, (_, at) => 1 / (1 + Math.exp(14 - at * STEP)));

function cdfOfProduct(a: Distribution, b: Distribution): (value: number) => number {
  const spread = ({ quantile }: Distribution) =>
    (quantile(0.75) - quantile(0.25)) / Math.abs(quantile(ALPHA / 2));
  // Summing over the narrower one keeps the terms smooth.
  const [narrow, wide] = spread(a) < spread(b) ? [a, b] : [b, a];
  const nodes = SHARES.map((share) => ({ at: narrow.quantile(share), weight: STEP * share * (1 - share) }));
  return (value) =>
    nodes.reduce(
      (total, { at, weight }) => total + weight * (at < 0 ? 1 - wide.cdf(value / at) : wide.cdf(value / at)),
      0,
    );
}

function lowerLimit({ n, first, second }: Discordance): number {
  const disagreeing = first + second;
  // The test decides on which side of zero the limit is sought, so that rounding cannot set the two at odds.
  const isAhead = first > second && signTest(first, second) < ALPHA;
  const howMany = isAhead
    ? beta(disagreeing, n - disagreeing + 1, 0)
    : beta(disagreeing + 1, n - disagreeing, 0);
  if (first === 0 && second > n - NEGLIGIBLE) return -1;
  const cdf = cdfOfProduct(howMany, beta(first, second + 1, -1));
  return bisect(isAhead ? 0 : -1, isAhead ? 1 : 0, (value) => cdf(value) < ALPHA / 2);
}

export function meldedInterval({ n, first, second }: Discordance): Interval {
  return [lowerLimit({ n, first, second }), -lowerLimit({ n, first: second, second: first })];
}
