import { normalised } from "./class-mix.ts";
import type { Classifier } from "./format.ts";
import type { Probabilities } from "./stage.ts";

/** Even on the ecliptic, only about one place in a thousand has a known asteroid within 5″ by chance. */
const MATCH_ODDS = 1000;
/** Rounding can leave a vote a hair below 0. */
const LEAST_VOTE = 1e-9;

/**
 * Bayes' rule on a forest's votes. The forest never sees the asteroid match: labels are made from it, so it
 * would learn that an asteroid without one is something else.
 */
export function probabilitiesOf(
  votes: Float64Array,
  { classes, sharpness }: Pick<Classifier, "classes" | "sharpness">,
  mix: Probabilities,
  isMatched: boolean,
): Probabilities {
  return normalised(
    (name) =>
      mix[name] *
      Math.max(LEAST_VOTE, votes[classes.indexOf(name)] ?? 0) ** sharpness *
      (isMatched && name === "asteroid" ? MATCH_ODDS : 1),
  );
}
