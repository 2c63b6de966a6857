import { ALERT_CLASSES, type AlertClass, recordOf } from "@aab/core/classes";
import type { Confusion } from "./confusion.ts";
import { ratio } from "./proportion.ts";
import { sum } from "./summary.ts";

/** Weights in any unit. A class left out has none. */
export type ClassMix = Partial<Record<AlertClass, number>>;

/**
 * Of the alerts given each class, the share that would be right in a stream with this mix of true classes.
 * All are null if the mix includes a class that the run never saw, whose mistakes are unknown.
 *
 * @example precisionAtMix(score(records).confusion, { SN: 1, AGN: 4, VS: 40, asteroid: 5, bogus: 50 })
 */
export function precisionAtMix(
  { classes }: Pick<Confusion, "classes">,
  mix: ClassMix,
): Record<AlertClass, number | null> {
  for (const [name, weight] of Object.entries(mix)) {
    if (!ALERT_CLASSES.some((known) => known === name) || !(weight >= 0 && Number.isFinite(weight))) {
      throw new RangeError(
        `A class mix gives ${ALERT_CLASSES.join(", ")} weights of 0 or more, not ${name} = ${weight}.`,
      );
    }
  }
  const seen = recordOf(ALERT_CLASSES, (truth) => sum(Object.values(classes[truth])));
  if (ALERT_CLASSES.some((truth) => mix[truth] && seen[truth] === 0))
    return recordOf(ALERT_CLASSES, () => null);

  const flow = (truth: AlertClass, predicted: AlertClass) =>
    (mix[truth] ?? 0) * (ratio(classes[truth][predicted], seen[truth]) ?? 0);
  return recordOf(ALERT_CLASSES, (name) =>
    ratio(flow(name, name), sum(ALERT_CLASSES.map((truth) => flow(truth, name)))),
  );
}
