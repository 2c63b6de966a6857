// Every paired comparison of a suite's first passes. They are corrected together, so that a change has one verdict wherever it shows.
import { type Corrected, corrected, evidenceGain, type Gain, type PairTest, rank } from "@aab/metrics";
import { hasServerFault } from "../score/flags.ts";
import type { LoadedRun } from "../score/loaded-run.ts";
import { cohortOf } from "../score/score-run.ts";
import { byModel, type GridRow, gridOf, methodOf, plainestFirst } from "./grid.ts";
import { isMislabelled, type Question, questionOf } from "./questions.ts";

/** `run` minus `base`, on the alerts that they share. */
export interface Change<Run> {
  run: Run;
  base: Run;
  gain: Corrected<Gain>;
  /** `has` is whichever of the two has the thing asked about. */
  question: (Question & { has: Run }) | null;
}

export interface Changes<Run> {
  grid: GridRow<Run>[];
  changes: Change<Run>[];
}

/** A run that is unfinished, or spoilt by its server, takes part in no comparison. */
export const isSound = ({ records, flags }: LoadedRun): boolean =>
  !hasServerFault(flags) && records.every(({ outcome }) => outcome !== "pending");

export function labelAlike(a: LoadedRun, b: LoadedRun): boolean {
  const labels = new Map(a.plan.map(({ id, label }) => [id, label]));
  return b.plan.every(({ id, label }) => !label || (labels.get(id) ?? label) === label);
}

/** For each thing that a run has, such as the image, that run and one that lacks only that. */
function questionPairs<Run extends LoadedRun>(
  runs: readonly Run[],
  grid: readonly GridRow<Run>[],
): [run: Run, base: Run][] {
  const sorted = runs.toSorted(plainestFirst);
  return byModel(runs).flatMap((model) =>
    model.flatMap((has) => {
      const topicWith = (lacks: Run) => questionOf(has.info, lacks.info)?.topic;
      // A model's thinking run often has a name of its own, and so is in another group.
      const namedApart = sorted.filter(
        (run) => topicWith(run) === "thinking" && methodOf(run) === methodOf(has),
      );
      const row = grid.find((cells) => cells.some(([, run]) => run === has))?.map(([, run]) => run) ?? [];
      const byTopic = Map.groupBy([...row, ...model, ...namedApart], topicWith);
      return [...byTopic].flatMap(([topic, others]): [Run, Run][] => {
        const lacks =
          topic &&
          others.find(
            (other) => labelAlike(has, other) && !(topic === "waiting" && isMislabelled(other, topic)),
          );
        if (!lacks) return [];
        return [plainestFirst(has, lacks) < 0 ? [lacks, has] : [has, lacks]];
      });
    }),
  );
}

/** A change must also survive the correction on its leaderboard. Gives a pair's corrected p there, or 0 if they share none. */
function leaderboardTests<Run extends LoadedRun>(runs: readonly Run[]): (a: Run, b: Run) => number {
  const boards = [...Map.groupBy(runs, cohortOf).values()];
  const tests = new Map<Run[], PairTest[]>();
  return (a, b) => {
    const board = boards.find((members) => members.includes(a) && members.includes(b));
    if (!board) return 0;
    if (!tests.has(board)) tests.set(board, rank(board.map(({ records }) => records)).pairs);
    const isTheirs = ({ first, second }: PairTest) =>
      [a, b].every((run) => run === board[first] || run === board[second]);
    return tests.get(board)?.find(isTheirs)?.adjustedP ?? 0;
  };
}

/** A run that shows on several sets of alerts counts once in a suite, on the most. */
export const fullestOf = <Run extends LoadedRun>(runs: readonly Run[]): Run[] =>
  runs.filter((run) => !runs.some((other) => other.dir === run.dir && other.plan.length > run.plan.length));

export function changesIn<Run extends LoadedRun>(all: readonly Run[]): Changes<Run> {
  const runs = all.filter(
    (run) => run.info.variant.pass === "first" && isSound(run) && run.plan.some(({ label }) => label),
  );
  const grid = gridOf(runs);
  const cells = grid.flatMap(([first, ...others]) =>
    others.flatMap(([, run]): [Run, Run][] => (first && labelAlike(run, first[1]) ? [[run, first[1]]] : [])),
  );
  const pairs = [...cells, ...questionPairs(runs, grid)].filter(
    (pair, at, all) => all.findIndex((other) => other.every((run) => pair.includes(run))) === at,
  );
  const gains = corrected(pairs.map(([run, base]) => evidenceGain(run.records, base.records)));
  const onLeaderboard = leaderboardTests(runs);
  const changes = pairs.map(([run, base], at) => {
    const [forward, back] = [questionOf(run.info, base.info), questionOf(base.info, run.info)];
    const question = forward ? { ...forward, has: run } : back && { ...back, has: base };
    const gain = gains[at] as Corrected<Gain>;
    const adjustedP = gain.adjustedP && Math.max(gain.adjustedP, onLeaderboard(run, base));
    return { run, base, gain: { ...gain, adjustedP }, question };
  });
  return { grid, changes: changes.filter(({ gain }) => gain.n > 0) };
}
