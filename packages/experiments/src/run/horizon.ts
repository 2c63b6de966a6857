import { join } from "node:path";
import { counted, someOf } from "@aab/core";
import {
  curvesCutShort,
  type Dataset,
  EVIDENCE_FOLDER,
  type ShortCurve,
  shortCurves,
} from "@aab/datasets/folder";

function remedyFor({ dir, info }: Dataset, short: readonly ShortCurve[], horizon: number): string {
  if (info.simulated)
    return "Simulated curves end at their alerts, so leave out `horizon`, or use real alerts.";
  const enrich = `"aab dataset enrich ${dir} \`lightCurves\`"`;
  const { "frozen early": [early] = [], unknown } = Object.groupBy(short, ({ cause }) => cause);
  const remedies = [
    early?.file &&
      `They were frozen too soon. Once ${counted(horizon, "day")} have passed since the last alert, delete ${join(dir, EVIDENCE_FOLDER, early.file)} and run ${enrich}, or lower \`horizon\`.`,
    unknown &&
      `The broker had no curve for ${someOf(
        unknown.map(({ id }) => id),
        3,
      )}. Build the dataset without such alerts and run ${enrich}, or leave out \`horizon\`.`,
  ].filter(Boolean);
  return remedies.join(" ") || `A packet holds nothing later than itself. Get whole curves with ${enrich}.`;
}

/**
 * Refuses a horizon that any of a dataset's curves falls short of. Leaving those alerts out would choose them by
 * their future, and a run with a limit may later grow to the whole dataset.
 */
export function checkReach(dataset: Dataset, horizon: number): void {
  const cutShort = horizon > 0 && curvesCutShort(dataset);
  if (cutShort) throw new Error(cutShort);
  const short = shortCurves(dataset, { horizon });
  if (short.length === 0) return;
  const least = short.reduce((days, curve) => Math.min(days, curve.days), horizon);
  throw new Error(
    `The light curves in ${dataset.dir} do not reach a \`horizon\` of ${counted(horizon, "day")} for ${short.length} of ${counted(dataset.alerts.length, "alert")}: the shortest ends ${counted(Math.floor(10 * least) / 10, "day")} after its alert. A source would seem to vanish there. ${remedyFor(dataset, short, horizon)}`,
  );
}
