import { pairedP } from "./inference/paired.ts";
import { ALPHA, holm } from "./inference/significance.ts";
import { type IdentifiedRecord, pairUp, resultsByAlert } from "./pairs.ts";
import { mean } from "./summary.ts";

/** The places that a run could hold. `best` and `worst` differ when it cannot be told from its neighbours. */
export interface Rank {
  best: number;
  worst: number;
}

export interface PairTest {
  /** Indexes into the runs given. */
  first: number;
  second: number;
  delta: number | null;
  p: number;
  /** After Holm's correction for every pair on the leaderboard. */
  adjustedP: number;
}

/**
 * Ranks runs of the same alerts by the test of `compare` on every pair. A run's best rank is one more than the
 * number of runs that beat it significantly, and its worst is the number that it does not beat, itself included.
 */
export function rank(
  runs: readonly (readonly IdentifiedRecord[])[],
  alpha = ALPHA,
  /** A pair's corrected p in another family of tests, if it is in one. The larger counts. */
  elsewhere: (first: number, second: number) => number = () => 0,
): { ranks: Rank[]; pairs: PairTest[] } {
  const results = runs.map(resultsByAlert);
  const tests = results.flatMap((a, first) =>
    results.slice(first + 1).map((b, offset) => {
      const pairs = pairUp(a, b);
      if (pairs.length !== a.size || pairs.length !== b.size)
        throw new RangeError("Only finished runs of the same alerts can be ranked.");
      const delta = mean(pairs.map((pair) => pair.first - pair.second));
      return { first, second: first + 1 + offset, delta, p: pairedP(pairs) };
    }),
  );
  const adjusted = holm(tests.map(({ p }) => p));
  const pairs = tests.map((test, index) => ({
    ...test,
    adjustedP: Math.max(adjusted[index] ?? 1, elsewhere(test.first, test.second)),
  }));
  const wins = pairs
    .filter(({ adjustedP }) => adjustedP < alpha)
    .map(({ first, second, delta }) =>
      (delta ?? 0) > 0 ? { winner: first, loser: second } : { winner: second, loser: first },
    );
  const ranks = runs.map((_, run) => ({
    best: 1 + wins.filter(({ loser }) => loser === run).length,
    worst: runs.length - wins.filter(({ winner }) => winner === run).length,
  }));
  return { ranks, pairs };
}
