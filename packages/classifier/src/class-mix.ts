import { ALERT_CLASSES, type AlertClass, recordOf } from "@aab/core";
import type { Probabilities } from "./stage.ts";

/** Weights in any unit. A class left out has none. */
export type ClassMix = Partial<Record<AlertClass, number>>;

export function normalised(weightOf: (name: AlertClass, slot: number) => number): Probabilities {
  const weights = ALERT_CLASSES.map(weightOf);
  const total = weights.reduce((sum, weight) => sum + weight);
  return recordOf(ALERT_CLASSES, (name) => (weights[ALERT_CLASSES.indexOf(name)] as number) / total);
}

/** A mix as shares of the `known` classes, which are equal if no mix is given. */
export function sharesOf(mix: ClassMix | undefined, known: readonly AlertClass[]): Probabilities {
  if (!mix) return normalised((name) => Number(known.includes(name)));
  for (const [name, weight = 0] of Object.entries(mix)) {
    if (!ALERT_CLASSES.some((one) => one === name) || !(weight >= 0 && Number.isFinite(weight)))
      throw new RangeError(
        `\`classMix\` gives ${ALERT_CLASSES.join(", ")} weights of 0 or more, not ${name} = ${weight}.`,
      );
    if (weight > 0 && !known.some((one) => one === name))
      throw new RangeError(
        `\`classMix\` gives ${name} a share, but the classifier was trained on no such alert. Leave ${name} out.`,
      );
  }
  if (known.filter((name) => mix[name]).length < 2)
    throw new RangeError("`classMix` must give a share to two classes or more, since one left out has none.");
  const largest = Math.max(...known.map((name) => mix[name] ?? 0));
  return normalised((name) => (mix[name] ?? 0) / largest);
}

/** To two figures, as a mix is stated. */
export function percentagesOf(mix: ClassMix): ClassMix {
  const shares = sharesOf(mix, ALERT_CLASSES);
  const present = ALERT_CLASSES.filter((name) => shares[name] > 0);
  return recordOf(present, (name) => percentage(shares[name]));
}

const percentage = (share: number) => Number((100 * share).toPrecision(2));

export function describeMix(shares: Probabilities): string {
  const present = ALERT_CLASSES.filter((name) => shares[name] > 0);
  const list = (items: string[]) => `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
  return new Set(present.map((name) => shares[name])).size === 1
    ? `equal shares of ${list(present)}`
    : `a mix of ${list(present.map((name) => `${percentage(shares[name])}% ${name}`))}`;
}
