import { counted, someOf } from "@aab/core";
import type { Problem } from "../folder/format.ts";
import type { TriageFolder } from "../folder/read-folder.ts";
import type { Target } from "../shortlist.ts";
import type { Opinions } from "./opinions.ts";
import type { Ranking } from "./rank.ts";
import type { View } from "./view.ts";

/** What a reader of a list must know. */
export function noticesOn(
  list: readonly Target[],
  {
    folders,
    problems,
    opinions,
    ranking,
  }: { folders: readonly TriageFolder[]; problems: readonly Problem[]; opinions: Opinions; ranking: Ranking },
  { maxAirmass, reorder }: View,
): string[] {
  const unfinished = [...new Set(folders.flatMap(({ info }) => info.unfinished))];
  const unanswered = list.filter(({ opinion }) => !opinion).length;
  const classless = [...opinions.byCandid.values()].filter((opinion) => opinion.class === null).length;
  const [first] = problems;
  return [
    unfinished.length > 0 &&
      `Not every alert has been read from ${someOf(unfinished, 2)}, so the list may change.`,
    first &&
      `${counted(problems.length, "packet")} could not be read, and unreadable.jsonl names ${problems.length > 1 ? "each. The first is" : "it:"} ${first.where}: ${first.problem}.`,
    ranking.unobservable.size > 0 &&
      `${counted(ranking.unobservable.size, "candidate is", "candidates are")} left off for never reaching airmass ${maxAirmass} that night.`,
    ranking.scanned.size > 0 &&
      `${counted(ranking.scanned.size, "candidate is", "candidates are")} left off for having been saved or rejected already.`,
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
    reorder && opinions.byCandid.size === 0 && "No model has answered, so the order is the first stage's.",
  ].filter((notice) => typeof notice === "string");
}
