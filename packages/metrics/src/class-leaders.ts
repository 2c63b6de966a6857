import { ALERT_CLASSES, type AlertClass, recordOf } from "@aab/core/classes";
import { type Difference, difference, type Estimate } from "./inference/difference.ts";

/** More than one name is a tie. */
export type Place = Estimate & { names: string[] };

export interface ClassLeaders {
  best: Place | null;
  runnerUp: Place | null;
  lead: Difference;
}

/** The best run and the runner-up for each class, as in the paper's Table 10. */
export function classLeaders(
  runs: readonly { name: string; perClass: Record<AlertClass, Estimate> }[],
): Record<AlertClass, ClassLeaders> {
  return recordOf(ALERT_CLASSES, (name) => {
    const scored = runs.filter(({ perClass }) => perClass[name].value !== null);
    const [best = null, runnerUp = null] = [
      ...Map.groupBy(scored, ({ perClass }) => perClass[name].value ?? 0),
    ]
      .sort(([a], [b]) => b - a)
      .map(([value, tied]) => {
        const errors = tied.flatMap(({ perClass }) => perClass[name].se ?? []);
        return {
          names: tied.map((run) => run.name).sort(),
          value,
          se: errors.length > 0 ? Math.max(...errors) : null,
        };
      });
    const none = { value: null, se: null };
    return { best, runnerUp, lead: difference(best ?? none, runnerUp ?? none) };
  });
}
