import { ALERT_CLASSES, type AlertClass } from "@aab/core";
import { type ClassMix, normalised, sharesOf } from "./class-mix.ts";
import type { Classifier } from "./format.ts";
import type { Probabilities } from "./stage.ts";

/** Even on the ecliptic, only about one place in a thousand has a known asteroid within 5″ by chance. */
const MATCH_ODDS = 1000;

/** The user's mix, or else that of the labels. */
export function mixOf(
  { classes, mix }: Pick<Classifier, "classes" | "mix">,
  given?: ClassMix,
): Probabilities {
  return sharesOf(given ?? Object.fromEntries(classes.map((name, slot) => [name, mix[slot]])), classes);
}

/**
 * Bayes' rule on the trees' scores. The trees never see the asteroid match: labels are made from it, so they
 * would learn that an asteroid without one is something else.
 */
export function probabilitiesOf(
  scores: Float64Array,
  { classes, sharpness }: Pick<Classifier, "classes" | "sharpness">,
  mix: Probabilities,
  isMatched: boolean,
): Probabilities {
  const highest = Math.max(
    ...classes.map((name, slot) => (mix[name] > 0 ? (scores[slot] as number) : -Infinity)),
  );
  return normalised((name) => {
    if (mix[name] === 0) return 0;
    const likelihood = Math.exp(sharpness * ((scores[classes.indexOf(name)] as number) - highest));
    return mix[name] * likelihood * (isMatched && name === "asteroid" ? MATCH_ODDS : 1);
  });
}

export function likeliest(probabilities: Probabilities): AlertClass {
  return ALERT_CLASSES.reduce((best, name) => (probabilities[name] > probabilities[best] ? name : best));
}
