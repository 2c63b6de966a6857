// Runs in the shapes that charts take.
import type { Audit } from "@aab/baselines";
import { questionOf } from "@aab/experiments/compare";
import { PUBLISHED } from "@aab/experiments/published";
import {
  chartedMeasured,
  chartedPublished,
  type RunFigures,
  type ThinkingPair,
  trainedBaselines,
} from "@aab/reporting";
import type { RankedBar } from "@aab/reporting/charts";
import type { Standing } from "../model.ts";

/** Each thinking run with the same model's runs that do not think. */
export function thinkingPairs(runs: readonly Standing[]): ThinkingPair[] {
  const reasoning = ({ run }: Standing) => run.info.decoding.reasoning;
  const pairs = runs.flatMap((think) =>
    runs
      .filter((other) => questionOf(think.run.info, other.run.info)?.topic === "thinking")
      .map((noThink) => ({
        family: `${think.run.info.named?.as ?? think.run.info.model.id}, reasoning ${reasoning(think)}`,
        think: chartedMeasured(think.score),
        noThink: chartedMeasured(noThink.score),
      })),
  );
  const isShared = (name: string) => pairs.filter(({ family }) => family === name).length > 1;
  return pairs.map((pair) =>
    isShared(pair.family) ? { ...pair, family: `${pair.think.name} against ${pair.noThink.name}` } : pair,
  );
}

/** The accuracy of always naming the largest class. */
export function chanceOf({ run }: Standing): number {
  const labels = run.plan.flatMap(({ label }) => label ?? []);
  return (
    Math.max(...[...Map.groupBy(labels, (label) => label).values()].map(({ length }) => length)) /
    labels.length
  );
}

export function publishedThinking(): ThinkingPair[] {
  const bySpec = new Map(PUBLISHED.runs.map((run) => [run.spec, chartedPublished(run)]));
  return PUBLISHED.thinkingPairs.map(({ family, think, noThink }) => ({
    family: `${family} (published)`,
    think: bySpec.get(think) as RunFigures,
    noThink: bySpec.get(noThink) as RunFigures,
  }));
}

export function barsOf(
  ranked: readonly Standing[],
  { withPublished, audit }: { withPublished: boolean; audit?: Audit | undefined },
): RankedBar[] {
  return [
    ...ranked.map(({ score }) => ({
      ...chartedMeasured(score),
      kind: score.isModel ? ("measured" as const) : ("baseline" as const),
    })),
    ...(withPublished ? PUBLISHED.runs : []).map((run) => ({
      ...chartedPublished(run),
      kind: "published" as const,
    })),
    ...(audit ? trainedBaselines(audit) : []).map((baseline) => ({ ...baseline, kind: "baseline" as const })),
    ...ranked.slice(0, 1).map((run) => ({
      name: "Chance",
      kind: "baseline" as const,
      accuracy: { value: chanceOf(run), ci95: null },
    })),
  ];
}
