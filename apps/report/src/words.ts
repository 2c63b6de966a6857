// What the site says of a group of runs, in sentences.
import { counted, listOf, protocolMarks, secondTries, UNKNOWN_PROTOCOL, variantMarks } from "@aab/core";
import type { RunScore } from "@aab/experiments/score";
import { ALPHA, type Comparison, isShown, type PairTest } from "@aab/metrics";
import {
  caveats,
  chanceOf,
  classesIn,
  countCell,
  describeKind,
  intervalCell,
  namingFlags,
  percent,
  type RankedSummary,
  reachOf,
} from "@aab/reporting";
import { surveyNamed } from "@aab/surveys";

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
  const labelled = alerts - score.unlabelled;
  const scored = labelled > 0 && labelled < alerts ? `, ${countCell(labelled).text} with a label` : "";
  const protocol = protocolOf(score);
  return `${count} ${noun}${place}${scored}${protocol.length > 0 ? `: ${protocol.join(", ")}` : ""}`;
}

/** A title for each cohort, given a run of each. No two are the same. */
export function titlesOf(scores: readonly RunScore[]): string[] {
  // A run of an unknown protocol is alone on its leaderboard.
  const titles = scores.map(
    (score) => titleOf(score) + (score.protocol === UNKNOWN_PROTOCOL ? ` (${score.name})` : ""),
  );
  return titles.map((title, index) =>
    titles.indexOf(title) === titles.lastIndexOf(title)
      ? title
      : `${title} (selection ${scores[index]?.cohort.slice(0, 6)})`,
  );
}

export const caveatsOf = (scores: readonly RunScore[]) =>
  scores.flatMap(caveats).map((text) => namingFlags(text));

export const aboutLeaks = (scores: readonly RunScore[]): string[] =>
  scores.some(({ variant }) => variant.evidence?.allow.length)
    ? ['Evidence marked "leaks" can give the label away, so its gain says little about the model.']
    : [];

const some = (runs: readonly RunScore[]) =>
  runs.length > 3 ? `${runs.length} of the others` : listOf(runs.map(({ name }) => name));

function standingOf(ranked: readonly RunScore[], pairs: readonly PairTest[], runnerUp?: Comparison): string {
  const [best, ...others] = ranked;
  const level = others.filter(({ all }) => all.accuracy.value === best?.all.accuracy.value);
  const close = pairs
    .flatMap((pair) => (pair.first === 0 && !isShown(pair) ? (ranked[pair.second] ?? []) : []))
    .filter((run) => !level.includes(run));
  if (level.length + close.length === 0)
    return `It is clearly ahead of the ${others.length === 1 ? "other run" : `other ${others.length} runs`} on its leaderboard.`;
  const place =
    level.length > 0
      ? `That ties with ${some(level)}`
      : `That is the highest of ${ranked.length} runs on its leaderboard`;
  const doubt = `, ${level.length > 0 ? "and" : "but"} these alerts cannot tell it from ${some(close)}`;
  const reach = runnerUp && Number(runnerUp.p) >= ALPHA ? ` ${reachOf(runnerUp)}` : "";
  return `${place}${close.length > 0 ? doubt : ""}.${reach}`;
}

/** The result of a cohort's ranked runs, best first. */
export function leaderboardFinding(
  ranked: readonly RankedSummary[],
  pairs: readonly PairTest[],
  runnerUp?: Comparison,
): string | null {
  const [best] = ranked;
  if (!best) return null;
  const [{ value, ci95 }, chance] = [best.all.accuracy, chanceOf(best)];
  const alerts = counted(best.alerts - best.unlabelled, best.dataset.simulated ? "simulated alert" : "alert");
  const against =
    chance === null
      ? `. Every label is ${classesIn(best)[0]}, so that is the recall of one class, and says nothing of false alarms.`
      : `, where chance is ${percent(chance, 1)}.`;
  return [
    `${best.name} is right ${percent(value, 1)} of the time on ${alerts} (95% interval ${intervalCell(ci95).text})${against}`,
    ...(ranked.length > 1 ? [standingOf(ranked, pairs, runnerUp)] : []),
    `The labels are ${describeKind(best.dataset)}.`,
  ].join(" ");
}
