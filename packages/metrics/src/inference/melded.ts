// Fay and Lumbard's (2021) interval for a difference of paired proportions, which agrees with McNemar's exact test.
// The difference is the share of pairs that disagree, times how far those lean to one side.
import betaCdf from "@stdlib/stats-base-dists-beta-cdf";
import { sum } from "../summary.ts";
import { bisect } from "./bisect.ts";
import { ALPHA, signTest } from "./significance.ts";
import { type Interval, Z95 } from "./wilson.ts";

/** Of n pairs, those that only the first run got right, and only the second. */
export interface Discordance {
  n: number;
  first: number;
  second: number;
}

interface Distribution {
  mean: number;
  deviation: number;
  cdf(value: number): number;
  /** Values and weights that stand for it in a sum. */
  nodes(): { at: number; weight: number }[];
}

const NEGLIGIBLE = 1e-6;

/** On these steps, in the inverse sinh of a beta variable's logit, the trapezium rule is very accurate. */
const STEPS = Array.from({ length: 257 }, (_, at) => (at - 128) / 8);

function betaNodes(a: number, b: number): { share: number; weight: number }[] {
  const [centre, scale] = [Math.log(a / b), Math.sqrt(1 / (a + 1) + 1 / (b + 1))];
  const logShare = (logit: number) => Math.min(logit, 0) - Math.log1p(Math.exp(-Math.abs(logit)));
  const logDensity = (logit: number) => a * logShare(logit) + b * logShare(-logit);
  const nodes = STEPS.map((step) => {
    const logit = centre + scale * Math.sinh(step);
    const weight = Math.cosh(step) * Math.exp(logDensity(logit) - logDensity(centre));
    return { share: Math.exp(logShare(logit)), weight };
  }).filter(({ weight }) => weight > NEGLIGIBLE);
  const total = sum(nodes.map(({ weight }) => weight));
  return nodes.map(({ share, weight }) => ({ share, weight: weight / total }));
}

/** Beta(a, b), stretched to run from `low` to 1. */
function beta(a: number, b: number, low: number): Distribution {
  if (Math.min(a, b) < NEGLIGIBLE) {
    const at = a < b ? low : 1;
    return { mean: at, deviation: 0, cdf: (value) => Number(value >= at), nodes: () => [{ at, weight: 1 }] };
  }
  const width = 1 - low;
  return {
    mean: low + (width * a) / (a + b),
    deviation: (width * Math.sqrt((a * b) / (a + b + 1))) / (a + b),
    cdf: (value) => betaCdf((value - low) / width, a, b),
    nodes: () => betaNodes(a, b).map(({ share, weight }) => ({ at: low + width * share, weight })),
  };
}

function cdfOfProduct(size: Distribution, lean: Distribution): (value: number) => number {
  // Summing over the one that moves the product's low end less keeps the terms smooth. A close call goes to
  // the lean, whose distribution may end abruptly.
  const bySize = size.deviation * Math.min(1, Math.abs(lean.mean - Z95 * lean.deviation));
  const [narrow, wide] = 2 * bySize < lean.deviation * size.mean ? [size, lean] : [lean, size];
  const nodes = narrow.nodes();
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
