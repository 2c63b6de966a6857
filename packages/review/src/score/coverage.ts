import { type Grade, scoreGrades } from "@aab/metrics";
import type { Review } from "../format.ts";
import { type FirstAnswers, unreadableIn } from "../runs.ts";

/** Where the models were not all graded on the same alerts: why, and their means on those that they share. */
export function coverageOf(all: readonly Grade[], runs: readonly FirstAnswers[]): Review["coverage"] {
  const grades = all.filter(({ grade }) => grade !== null);
  const models = [...new Set(grades.map(({ model }) => model))].sort();
  const byAlert = Map.groupBy(grades, ({ id }) => id);
  const shared = [...byAlert.values()].filter(
    (given) => new Set(given.map(({ model }) => model)).size === models.length,
  );
  if (shared.length === byAlert.size) return undefined;
  const means = scoreGrades(shared.flat()).models;
  return {
    alerts: byAlert.size,
    shared: shared.length,
    models: models.map((model) => {
      const run = runs.find(({ name }) => name === model);
      return {
        model,
        unreadable: run ? [...unreadableIn(run)].filter((id) => byAlert.has(id)).length : null,
        sharedMean: means.find((one) => one.model === model)?.humanMean ?? null,
      };
    }),
  };
}
