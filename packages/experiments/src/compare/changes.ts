// Every paired comparison of a suite's first passes. They are corrected together, so that a change has one verdict wherever it shows.
import { type Corrected, corrected, evidenceGain, type Gain } from "@aab/metrics";
import { hasServerFault } from "../score/flags.ts";
import type { LoadedRun } from "../score/loaded-run.ts";
import { byModel, type GridRow, gridOf, methodOf, plainestFirst } from "./grid.ts";
import { type Question, questionOf } from "./questions.ts";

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

/** One that is unfinished, or spoilt by its server, takes no part. */
export const isSound = ({ records, flags }: LoadedRun): boolean =>
  !hasServerFault(flags) && records.every(({ outcome }) => outcome !== "pending");

export function labelAlike(a: LoadedRun, b: LoadedRun): boolean {
  const labels = new Map(a.plan.map(({ id, label }) => [id, label]));
  return b.plan.every(({ id, label }) => !label || (labels.get(id) ?? label) === label);
}

/** Each run with the one that lacks each thing that it has. Waiting has a table of its own. */
function questionPairs<Run extends LoadedRun>(runs: readonly Run[]): [run: Run, base: Run][] {
  const sorted = runs.toSorted(plainestFirst);
  return byModel(runs).flatMap((model) =>
    model.flatMap((has) => {
      const topicWith = (lacks: Run) => questionOf(has.info, lacks.info)?.topic;
      // People often name a model's thinking apart.
      const namedApart = sorted.filter(
        (run) => topicWith(run) === "thinking" && methodOf(run) === methodOf(has),
      );
      const byTopic = Map.groupBy([...model, ...namedApart], topicWith);
      return [...byTopic].flatMap(([topic, others]): [Run, Run][] => {
        const lacks = topic && topic !== "waiting" && others.find((other) => labelAlike(has, other));
        if (!lacks) return [];
        return [plainestFirst(has, lacks) < 0 ? [lacks, has] : [has, lacks]];
      });
    }),
  );
}

export function changesIn<Run extends LoadedRun>(all: readonly Run[]): Changes<Run> {
  const runs = all.filter(
    (run) => run.info.variant.pass === "first" && isSound(run) && run.plan.some(({ label }) => label),
  );
  const grid = gridOf(runs);
  const cells = grid.flatMap(([first, ...others]) =>
    others.flatMap(([, run]): [Run, Run][] => (first && labelAlike(run, first[1]) ? [[run, first[1]]] : [])),
  );
  const pairs = [...cells, ...questionPairs(runs)].filter(
    (pair, at, all) => all.findIndex((other) => other.every((run) => pair.includes(run))) === at,
  );
  const gains = corrected(pairs.map(([run, base]) => evidenceGain(run.records, base.records)));
  const changes = pairs.map(([run, base], at) => {
    const [forward, back] = [questionOf(run.info, base.info), questionOf(base.info, run.info)];
    const question = forward ? { ...forward, has: run } : back && { ...back, has: base };
    return { run, base, gain: gains[at] as Corrected<Gain>, question };
  });
  return { grid, changes: changes.filter(({ gain }) => gain.n > 0) };
}
