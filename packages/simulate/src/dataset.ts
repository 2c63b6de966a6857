import { ALERT_CLASSES, type AlertClass, type SurveyName } from "@aab/core";
import { addEvery, buildDataset, type SourceAlert } from "@aab/datasets";
import { type Dataset, SIMULATED_LABELS } from "@aab/datasets/folder";
import { optionalPart } from "@aab/surveys";
import { simulateRubinAlert } from "./rubin-alert.ts";
import { simulateZtfAlert } from "./ztf-alert.ts";

type Simulator = (seed: number, index: number, label: AlertClass) => SourceAlert;

const SIMULATORS = new Map<SurveyName, Simulator>([
  ["ztf", simulateZtfAlert],
  ["rubin", simulateRubinAlert],
]);

export interface SimulateOptions {
  /** ZTF, if absent. */
  survey?: SurveyName | undefined;
  count: number;
  seed: number;
  out: string;
  name?: string | undefined;
  onProgress?: ((done: number) => void) | undefined;
}

/**
 * Builds a dataset of alerts like a survey's, the five classes in turn. A larger count with the
 * same seed gives the same alerts and more, so a dataset can grow in place.
 */
export async function simulateDataset({
  survey = "ztf",
  count,
  seed,
  out,
  name,
  onProgress,
}: SimulateOptions): Promise<Dataset> {
  if (!Number.isSafeInteger(count) || count < 1) {
    throw new RangeError(`Cannot simulate ${count} alerts. Give a whole number of 1 or more.`);
  }
  if (!Number.isSafeInteger(seed)) throw new RangeError(`The seed must be a whole number, not ${seed}.`);
  const simulate = optionalPart(SIMULATORS, survey, "simulator");
  function* alerts() {
    for (let done = 0; done < count; )
      for (const label of ALERT_CLASSES.slice(0, count - done)) yield simulate(seed, done++, label);
  }
  return buildDataset(out, async (builder) => {
    await addEvery(builder, alerts(), onProgress);
    return {
      name,
      source: { kind: "simulated", count, seed },
      simulated: true,
      labelSource: SIMULATED_LABELS,
      labelKind: "simulation",
    };
  });
}
