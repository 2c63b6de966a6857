// Runs in the shapes that charts take.
import type { Audit } from "@aab/baselines";
import { questionOf } from "@aab/experiments/compare";
import { PUBLISHED } from "@aab/experiments/published";
import {
  chanceOf,
  chartedMeasured,
  chartedPublished,
  type RunFigures,
  type ThinkingPair,
  trainedBaselines,
} from "@aab/reporting";
import type { RankedBar } from "@aab/reporting/charts";
import type { Standing } from "../model.ts";
import { isLikeThePapers, PUBLISHED_SCOPES, scopeOfAlerts } from "../scopes.ts";

/** Each thinking run with the same model's runs that do not think. */
export function thinkingPairs(runs: readonly Standing[]): ThinkingPair[] {
  const reasoning = ({ run }: Standing) => run.info.decoding.reasoning;
  const pairs = runs.flatMap((think) =>
    runs
      .filter((other) => questionOf(think.run.info, other.run.info)?.topic === "thinking")
      .map((noThink) => ({
        family: `${think.run.info.named?.as ?? think.run.info.model.id}, reasoning ${reasoning(think)}`,
        scope: {
          ...think.score.scope,
          caveats: [think, noThink].flatMap(({ score }) => score.scope.caveats),
        },
        think: chartedMeasured(think.score),
        noThink: chartedMeasured(noThink.score),
      })),
  );
  const isShared = (name: string) => pairs.filter(({ family }) => family === name).length > 1;
  return pairs.map((pair) =>
    isShared(pair.family) ? { ...pair, family: `${pair.think.name} against ${pair.noThink.name}` } : pair,
  );
}

export const PUBLISHED_RUNS: readonly RunFigures[] = PUBLISHED.runs.map((run) => ({
  ...chartedPublished(run),
  scope: PUBLISHED_SCOPES.runs,
}));

export function publishedThinking(): ThinkingPair[] {
  const bySpec = new Map(PUBLISHED.runs.map((run) => [run.spec, chartedPublished(run)]));
  return PUBLISHED.thinkingPairs.map(({ family, think, noThink }) => ({
    family: `${family} (published)`,
    scope: PUBLISHED_SCOPES.runs,
    think: bySpec.get(think) as RunFigures,
    noThink: bySpec.get(noThink) as RunFigures,
  }));
}

/** One leaderboard's runs with what they may be ranked against. With no runs, it is the paper's alone. */
export function barsOf(ranked: readonly Standing[], audit?: Audit): RankedBar[] {
  const scores = ranked.map(({ score }) => score);
  const baselines = scores.slice(0, 1).flatMap((score) => {
    const chance = chanceOf(score);
    return [
      ...(audit ? trainedBaselines(audit) : []),
      ...(chance === null ? [] : [{ name: "Chance", accuracy: { value: chance, ci95: null } }]),
    ].map((baseline) => ({ ...baseline, scope: scopeOfAlerts(score), kind: "baseline" as const }));
  });
  return [
    ...scores.map((score) => ({
      ...chartedMeasured(score),
      kind: score.isModel ? ("measured" as const) : ("baseline" as const),
    })),
    ...(scores.every(isLikeThePapers) ? PUBLISHED_RUNS : []).map((run) => ({
      ...run,
      kind: "published" as const,
    })),
    ...baselines,
  ];
}
