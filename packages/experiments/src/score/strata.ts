import { ALERT_CLASSES, type AlertClass, recordOf } from "@aab/core";
import { type HeldOut, lineageOf, misledStrata, type Stratum, strataOf } from "@aab/datasets/folder";
import { isCorrect, type Proportion, share } from "@aab/metrics";
import { type LoadedRun, scoredIn } from "./loaded-run.ts";

/** A run on one stratum. Every count is of the labelled alerts that have a reply. */
export interface StratumScore extends Omit<Stratum, "ids"> {
  alerts: number;
  classes: Record<AlertClass, number>;
  /** The accuracy of always naming its largest class. */
  chance: number;
  accuracy: Proportion;
}

/** The run's strata that are not empty, with those of the nearest audit that fits it. Null if there is neither that nor its dataset. */
export function scoreStrata(
  { info, plan, records, dataset }: LoadedRun,
  audits: readonly HeldOut[] = [],
): StratumScore[] | null {
  const lineage = dataset ? lineageOf(dataset.info) : [info.inputsHash];
  const distance = (audit: HeldOut) => lineage.indexOf(audit.dataset.inputsHash);
  const misled = audits
    .toSorted((a, b) => distance(a) - distance(b))
    .values()
    .map((audit) => misledStrata(audit, lineage, plan))
    .find(Boolean);
  if (!dataset && !misled) return null;
  const scored = scoredIn({ records });
  return [...(dataset ? strataOf(dataset) : []), ...(misled ?? [])].flatMap(({ ids, ...stratum }) => {
    const rows = scored.filter(({ id }) => ids.has(id));
    const labels = [...new Map(rows.map(({ id, label }) => [id, label])).values()];
    if (labels.length === 0) return [];
    const classes = recordOf(ALERT_CLASSES, (name) => labels.filter((label) => label === name).length);
    const chance = Math.max(...Object.values(classes)) / labels.length;
    return { ...stratum, alerts: labels.length, classes, chance, accuracy: share(rows, isCorrect) };
  });
}
