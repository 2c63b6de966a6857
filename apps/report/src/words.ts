// What the site says of a group of runs, in sentences.
import { counted, protocolMarks, secondTries, variantMarks } from "@aab/core";
import type { RunScore } from "@aab/experiments/score";
import { ALPHA, type Comparison, isShown, type PairTest } from "@aab/metrics";
import {
  caveats,
  countCell,
  describeAlerts,
  describeKind,
  intervalCell,
  labelsOf,
  namingFlags,
  percent,
  type RankedSummary,
  reachOf,
} from "@aab/reporting";
import { surveyNamed } from "@aab/surveys";

const LIST = new Intl.ListFormat("en-GB");

export function protocolOf(score: RunScore): string[] {
  const { variant, flags } = score;
  const askedAgain = secondTries(flags.askedAgain).length > 0;
  return [...protocolMarks(score), ...variantMarks(variant), ...(askedAgain ? ["asked again"] : [])];
}

function titleOf(score: RunScore): string {
  const { alerts, dataset } = score;
  const [some, all] = [countCell(alerts).text, countCell(dataset.alerts).text];
  const count = alerts < dataset.alerts ? `${some} of the ${all}` : alerts === 1 ? "The one" : `All ${all}`;
  const noun = `${dataset.simulated ? "simulated " : ""}${dataset.survey ? `${surveyNamed(dataset.survey).title} ` : ""}${dataset.alerts === 1 ? "alert" : "alerts"}`;
  const place = dataset.official
    ? " of the official set"
    : dataset.simulated && dataset.name === "simulated"
      ? ""
      : ` in ${dataset.name}`;
  const protocol = protocolOf(score);
  return `${count} ${noun}${place}${protocol.length > 0 ? `: ${protocol.join(", ")}` : ""}`;
}

/** A title for each cohort, given a run of each. No two are the same. */
export function titlesOf(scores: readonly RunScore[]): string[] {
  const titles = scores.map(titleOf);
  return titles.map((title, index) =>
    titles.indexOf(title) === titles.lastIndexOf(title)
      ? title
      : `${title} (selection ${scores[index]?.cohort.slice(0, 6)})`,
  );
}

/** Which alerts a run's figures are over, their labels, and the protocol. */
export function scopeOf(score: RunScore): string {
  const protocol = protocolOf(score);
  return `On ${describeAlerts(score)}${protocol.length > 0 ? `, with another protocol: ${protocol.join(", ")}` : ""}. ${labelsOf(score)}`.trim();
}

export const caveatsOf = (scores: readonly RunScore[]) =>
  scores.flatMap(caveats).map((text) => namingFlags(text));

export const aboutLeaks = (scores: readonly RunScore[]): string[] =>
  scores.some(({ variant }) => variant.evidence?.allow.length)
    ? ['Evidence marked "leaks" can give the label away, so its gain says little about the model.']
    : [];

/** All that must travel with these runs' figures. */
export function contextOf(scores: readonly RunScore[]): string {
  return [...new Set([...scores.map(scopeOf), ...caveatsOf(scores)])].join(" ");
}

/** The result of a cohort's ranked runs, best first. */
export function findingOf(
  ranked: readonly RankedSummary[],
  pairs: readonly PairTest[],
  chance: number,
  runnerUp?: Comparison,
): string | null {
  const [best, ...others] = ranked;
  if (!best) return null;
  const { value, ci95 } = best.all.accuracy;
  const alerts = counted(best.alerts - best.unlabelled, best.dataset.simulated ? "simulated alert" : "alert");
  const result = `${best.name} is right ${percent(value, 1)} of the time on ${alerts} (95% interval ${intervalCell(ci95).text}), where chance is ${percent(chance, 1)}.`;
  const labels = `The labels are ${describeKind(best.dataset)}.`;
  if (others.length === 0) return `${result} ${labels}`;
  const tied = pairs.flatMap((pair) =>
    pair.first === 0 && !isShown(pair) ? (ranked[pair.second]?.name ?? []) : [],
  );
  const reach = runnerUp && Number(runnerUp.p) >= ALPHA ? ` ${reachOf(runnerUp)}` : "";
  const rivals = tied.length > 3 ? `${tied.length} of the others` : LIST.format(tied);
  return `${result} ${tied.length > 0 ? `That is the highest of ${ranked.length} runs, but these alerts cannot tell it from ${rivals}.${reach}` : `It is clearly ahead of the ${others.length === 1 ? "other run" : `other ${others.length} runs`}.`} ${labels}`;
}
