import { compareText } from "@aab/core";
import { ALPHA, type PairTest, type Rank, rank } from "@aab/metrics";
import { hasServerFault } from "../score/flags.ts";
import type { LoadedRun } from "../score/loaded-run.ts";
import { type RunScore, scoreRun } from "../score/score-run.ts";
import { changesIn, fullestOf } from "./changes.ts";

/** `rank` is null for a run that is unfinished, has no labels, or holds a server's faults. */
export type RankedScore = RunScore & { rank: Rank | null };

/** Runs of the same alerts, labels and variant. */
export interface Leaderboard<Run extends LoadedRun = LoadedRun> {
  /** The ranked runs by accuracy, then the others. */
  entries: { run: Run; score: RankedScore }[];
  /** Indexes are into `entries`. */
  pairs: PairTest[];
}

const canRank = ({ complete, all, flags }: RunScore) =>
  complete && all.accuracy.n > 0 && !hasServerFault(flags);

/** Groups runs that can be compared, and ranks each group. The result does not depend on the runs' order. */
export function leaderboards<Run extends LoadedRun>(runs: readonly Run[]): Leaderboard<Run>[] {
  const scored = runs
    .map((run) => ({ run, score: scoreRun(run) }))
    .sort(
      ({ score: a }, { score: b }) =>
        Number(canRank(b)) - Number(canRank(a)) ||
        (b.all.accuracy.value ?? 0) - (a.all.accuracy.value ?? 0) ||
        compareText(a.name + a.identity, b.name + b.identity),
    );
  // A pair that is also one of a suite's changes has one verdict, in both places.
  const changes = [...Map.groupBy(runs, ({ info }) => info.inputsHash).values()].flatMap(
    (suite) => changesIn(fullestOf(suite)).changes,
  );
  return [...Map.groupBy(scored, ({ score }) => score.cohort).values()].map((members) => {
    const ranked = members.filter(({ score }) => canRank(score)).map(({ run }) => run);
    const inSuite = (...places: number[]) =>
      changes.find(({ run, base }) => places.every((at) => ranked[at] === run || ranked[at] === base))?.gain
        .adjustedP ?? 0;
    const { ranks, pairs } = rank(
      ranked.map(({ records }) => records),
      ALPHA,
      inSuite,
    );
    return {
      entries: members.map(({ run, score }, index) => ({
        run,
        score: { ...score, rank: ranks[index] ?? null },
      })),
      pairs,
    };
  });
}
