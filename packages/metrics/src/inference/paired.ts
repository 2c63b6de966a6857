import { type Discordance, meldedInterval } from "./melded.ts";
import { type Clustered, FEWEST_CASES, Sample, sumOfProducts } from "./sample.ts";
import { ALPHA, signTest } from "./significance.ts";
import type { Interval } from "./wilson.ts";

/** One alert's share of right replies in each of two runs. */
export interface Pair extends Clustered {
  first: number;
  second: number;
}

export interface PairedTest {
  /** The independent cases that the alerts fall in. */
  clusters: number;
  /** Fay and Lumbard's interval of the difference. It excludes zero exactly when p is under 0.05. */
  ci95: Interval | null;
  /** McNemar's exact test, of clusters. */
  p: number | null;
  /** When p is 0.05 or more: the least difference that would have shown. Null if none could. */
  smallestDifference: number | null;
}

/** Over clusters, the sums of each run's leads, and of their squares. A lead is counted in alerts. */
interface Leads {
  alerts: number;
  clusters: number;
  first: number;
  second: number;
  squares: number;
  /** Stands in for the alerts where no cluster has a lead. */
  cases: number;
}

/** Thirds that should cancel may leave this much. */
const ROUNDING = 1e-9;

function leadsIn(pairs: readonly Pair[]): Leads {
  const sample = new Sample(pairs);
  const leads = sample.totals(({ first, second }) => first - second);
  const side = (sign: number) =>
    sumOfProducts(
      leads,
      leads.map((lead) => (sign * lead > ROUNDING ? sign : 0)),
    );
  return {
    alerts: pairs.length,
    clusters: sample.clusters,
    first: side(1),
    second: side(-1),
    squares: sumOfProducts(leads),
    cases: sample.cases(),
  };
}

/**
 * The table of independent pairs that has the same difference, and the same variance when each cluster's lead is
 * as likely to go either way. Where leads are all of one size, it simply counts the clusters.
 */
function asIndependent({ alerts, clusters, first, second, squares, cases }: Leads): Discordance {
  if (first + second === 0) return { n: cases, first, second };
  // So few clusters may agree by luck, so each is then taken for a single pair.
  const unit = Math.max(squares / (first + second), clusters < FEWEST_CASES ? alerts / cases : 0);
  return { n: alerts / unit, first: first / unit, second: second / unit };
}

function pOf(leads: Leads): number {
  const { first, second } = asIndependent(leads);
  return signTest(first, second);
}

/** Hands further clusters, of the mean size, to the run that is ahead until its lead shows. */
function smallestShown(leads: Leads): number | null {
  const { alerts, clusters } = leads;
  const [size, second] = [alerts / clusters, Math.min(leads.first, leads.second)];
  let [first, squares] = [Math.max(leads.first, leads.second), leads.squares];
  while (pOf({ ...leads, first, second, squares }) >= ALPHA) {
    first += size;
    squares += size * size;
    if (first + second > alerts + ROUNDING) return null;
  }
  return (first - second) / alerts;
}

/**
 * The least difference in accuracy that two runs on so many independent alerts could show.
 *
 * @param against How many of them only the worse run gets right.
 * @example smallestDifference(40) // 0.15
 */
export function smallestDifference(alerts: number, against = 0): number | null {
  const leads = { alerts, clusters: alerts, cases: alerts, first: against, second: against };
  return alerts > 0 ? smallestShown({ ...leads, squares: 2 * against }) : null;
}

/** The test alone, which is far quicker than its interval. */
export const pairedP = (pairs: readonly Pair[]): number => pOf(leadsIn(pairs));

export function pairedTest(pairs: readonly Pair[]): PairedTest {
  if (pairs.length === 0) return { clusters: 0, ci95: null, p: null, smallestDifference: null };
  const leads = leadsIn(pairs);
  const p = pOf(leads);
  return {
    clusters: leads.clusters,
    ci95: meldedInterval(asIndependent(leads)),
    p,
    smallestDifference: p < ALPHA ? null : smallestShown(leads),
  };
}
