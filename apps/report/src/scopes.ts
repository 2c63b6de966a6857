// The scope of each kind of row: measured, published, or of no run.
import { isKnownProtocol, protocolMarks } from "@aab/core";
import { PUBLISHED } from "@aab/experiments/published";
import type { RunScore } from "@aab/experiments/score";
import { describeAlerts, describeScopes, labelsOf, type Scope } from "@aab/reporting";
import { aboutLeaks, caveatsOf, protocolOf } from "./words.ts";

/** For what was given no prompt, such as chance on a run's alerts. */
export function scopeOfAlerts(score: RunScore): Scope {
  return { source: `On ${describeAlerts(score)}.`, labels: labelsOf(score), caveats: [] };
}

export function scopeOfRun(score: RunScore): Scope {
  const protocol = protocolOf(score);
  return {
    source: `On ${describeAlerts(score)}${protocol.length > 0 ? `, with another protocol: ${protocol.join(", ")}` : ""}.`,
    labels: labelsOf(score),
    caveats: [...caveatsOf([score]), ...aboutLeaks([score])],
  };
}

/** All that must travel with a figure that is made from all of these runs. */
export const contextOf = (scores: readonly RunScore[]): string => describeScopes(scores.map(scopeOfRun));

export const OTHER_WORDING =
  "The authors' prompt has other wording than ours, so these runs are close to ours but not the same experiment.";

const published = (source: string, ...caveats: string[]): Scope => ({
  source: `Published in ${PUBLISHED.citation}, and not measured here: ${source}.`,
  labels: "Labels: the paper's, a classifier's opinion.",
  caveats,
});

export const PUBLISHED_SCOPES = {
  runs: published("on all 1,500 alerts of the official set, with the authors' prompt", OTHER_WORDING),
  labels: published("on all 1,500 alerts of the official set"),
  secondPasses: published("on answers that each run doubted in the official set, with the authors' prompts"),
  people: published(`on the ${PUBLISHED.astronomers.alerts} alerts that its astronomers saw`),
};

/** Whether a run may be charted with the paper's: the same alerts and labels, and our protocol or the authors'. */
export function isLikeThePapers(score: RunScore): boolean {
  const { dataset, alerts } = score;
  const isPlain = protocolOf(score).length === protocolMarks(score).length;
  return dataset.official && alerts === dataset.alerts && isPlain && isKnownProtocol(score);
}
