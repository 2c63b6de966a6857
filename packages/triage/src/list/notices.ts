// Notices go into a page that is sent to others, so they name a file or a folder and never give its path.
import { basename, dirname, resolve } from "node:path";
import { compareText, counted, someOf } from "@aab/core";
import { surveyNamed } from "@aab/surveys";
import { disagreementNotice } from "../choices/outcome.ts";
import { DECISIONS_FILE, type Problem } from "../folder/format.ts";
import type { Night, stagesOf } from "../folder/night.ts";
import type { Target } from "../shortlist.ts";
import type { Opinions } from "./opinions.ts";
import { absentFor, type Ranking } from "./rank.ts";
import type { View } from "./view.ts";

const nameOf = (path: string) => basename(resolve(path));

export const lossNotice = (dir: string, count: number) =>
  `${DECISIONS_FILE} in ${nameOf(dir)} has lost ${counted(count, "decision")}, so the counts are short. To mend that, triage the same packets into that folder again.`;

function damageNotice(damaged: readonly Problem[]): string {
  const names = damaged.map(({ oid, candid }) => (oid ? `${oid} (alert ${candid})` : `alert ${candid}`));
  const files = [...new Set(damaged.map(({ where }) => `${nameOf(where)} in ${nameOf(dirname(where))}`))];
  return `Damage to ${someOf(files, 2)} leaves ${counted(names.length, "candidate")} out: ${someOf(names, 10)}. To mend that, triage the same packets into that folder again.`;
}

/** What a reader of a list must know. */
export function noticesOn(
  list: readonly Pick<Target, "opinion">[],
  { folders, tally, lost }: Night,
  {
    problems,
    opinions,
    ranking,
    stages,
  }: {
    problems: readonly Problem[];
    opinions: Opinions;
    ranking: Ranking;
    stages: ReturnType<typeof stagesOf>;
  },
  view: View,
): string[] {
  const leftOff = ({ length }: readonly unknown[], why: string) =>
    length > 0 && `${counted(length, "candidate is", "candidates are")} left off ${why}.`;
  const unfinished = [...new Set(folders.flatMap(({ info }) => info.unfinished))];
  const unanswered = list.filter(({ opinion }) => !opinion).length;
  const classless = [...opinions.byCandid.values()].filter((opinion) => opinion.class === null).length;
  const [first] = problems;
  return [
    tally.damaged.size > 0 && damageNotice([...tally.damaged.values()]),
    ...[...lost].map(([dir, count]) => lossNotice(dir, count)),
    unfinished.length > 0 &&
      `Not every alert has been read from ${someOf(unfinished.map(nameOf), 2)}, so the list may change.`,
    first &&
      `${counted(problems.length, "packet")} could not be read, and unreadable.jsonl names ${problems.length > 1 ? "each. The first is" : "it:"} ${nameOf(first.where)}: ${first.problem}.`,
    ...[...stages].map(
      ([survey, { length }]) =>
        length > 1 &&
        `${surveyNamed(survey).title}'s alerts were scored by ${length} releases of the first stage. To score them all alike, triage them into a new folder.`,
    ),
    ...view.notices,
    ...view.known.remarks.map((remark) =>
      view.tables.reduce((text, { path }) => text.split(path).join(nameOf(path)), remark),
    ),
    ...[...Map.groupBy(absentFor(ranking, view, "cut"), ({ rule }) => rule)]
      .sort(([a = ""], [b = ""]) => compareText(a, b))
      .map(([rule, all]) => leftOff(all, `by the cut "${rule}"`)),
    leftOff(
      absentFor(ranking, view, "unobservable"),
      `for never reaching airmass ${view.maxAirmass} that night`,
    ),
    leftOff(absentFor(ranking, view, "scanned"), "for having been saved or rejected already"),
    disagreementNotice(view.scanned.saved),
    opinions.names.length > 0 &&
      unanswered > 0 &&
      `The model has not answered on ${unanswered} of the ${list.length} listed.`,
    classless > 0 &&
      `${classless} of the model's ${counted(opinions.byCandid.size, "reply", "replies")} named no class.`,
    opinions.unpriced > 0 &&
      `The cost leaves out ${counted(opinions.unpriced, "request")} whose price or length is not known.`,
    opinions.maybeUsd >= 0.005 &&
      `Requests without a reply may cost up to $${opinions.maybeUsd.toFixed(2)} more.`,
    ...[...opinions.earlierUsd].map(
      ([name, usd]) =>
        `${name} was asked earlier, for $${usd.toFixed(2)}. To see its replies, which are kept, name it again.`,
    ),
    ...new Set(folders.map(({ info }) => info.model?.stopped)),
    view.reorder &&
      opinions.byCandid.size === 0 &&
      "No model has answered, so the order is the first stage's.",
  ].filter((notice) => typeof notice === "string");
}
