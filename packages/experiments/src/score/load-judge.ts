import { RATIONALE_FIELDS, type RationaleField, recordOf } from "@aab/core";
import { type ParsedGrades, steeringIn } from "@aab/parser";
import { isSameFamily } from "@aab/providers/family";
import { type Run, readRun, type Spending, type Task, taskKey } from "@aab/runner/folder";
import { findAuthor, isAuthorOf, isJudge } from "../stored/author.ts";
import { alertOfKey } from "../stored/rationale.ts";
import { readGrades } from "../stored/replies.ts";
import { FlagFinder, type Flags } from "./flags.ts";
import { loadRunWithReplies } from "./load-run.ts";
import type { LoadedRun } from "./loaded-run.ts";
import { rationalesIn } from "./rationales.ts";

/** What became of one rationale at one judge. */
export interface Judgement {
  /** Of the judge's reply. It is `unasked` beyond a limit, and for a reply that the author gave later. */
  outcome: ParsedGrades["outcome"] | "pending" | "unasked";
  /** Null unless the outcome is `ok`. A text that the author left out has no grade. */
  grades: Record<RationaleField, number | null> | null;
  comment: string | null;
  /** The words with which the rationale seems to instruct a judge. */
  steering: string | null;
  /** The judge reported such an attempt. */
  reported: boolean;
  /** Either of the two. */
  flagged: boolean;
}

export interface LoadedJudge extends Run {
  author: LoadedRun;
  /** The judge is the author's own model, or of its family. */
  ownFamily: boolean;
  flags: Flags;
  spending: Spending;
  /** Its replies about texts that the author no longer has. */
  outdated: number;
  /** For a reply of the author's, as it is now. Undefined if that has no rationale. */
  judgementOf(task: Task): Judgement | undefined;
}

/** Reads a judge's folder, and sets each grade beside the text that it is of. Its author is loaded unless it is `among` those given. */
export function loadJudge(dir: string, among: readonly LoadedRun[] = []): LoadedJudge {
  const run = readRun(dir);
  if (!isJudge(run)) throw new Error(`${dir} is not a judge's folder. Name one that "aab judge" made.`);
  const author = among.find((given) => isAuthorOf(run, given)) ?? loadRunWithReplies(findAuthor(run).dir);
  const [finder, replies] = [new FlagFinder(run.info), new Map<string, ParsedGrades>()];
  const journal = readGrades(run, (reply, parsed) => {
    finder.add(reply, parsed);
    replies.set(reply.id, parsed);
  });
  finder.addSetAside(journal.setAside);
  const { flags } = finder;

  const planned = new Set(run.plan.map(({ id }) => id));
  const rationales = rationalesIn(author);
  const judgements = new Map(
    rationales.map(({ key, submission: { texts }, ...task }): [string, Judgement] => {
      const { outcome = planned.has(key) ? "pending" : "unasked", verdict } = replies.get(key) ?? {};
      const steering = steeringIn(Object.values(texts).join("\n"));
      const reported = Boolean(verdict?.addressesGrader);
      const grades = verdict
        ? recordOf(RATIONALE_FIELDS, (field) => (texts[field] === null ? null : verdict.grades[field]))
        : null;
      const flagged = reported || steering !== null;
      return [
        taskKey(task),
        { outcome, grades, comment: verdict?.comment ?? null, steering, reported, flagged },
      ];
    }),
  );
  const [keys, ids] = [new Set(rationales.map(({ key }) => key)), new Set(author.plan.map(({ id }) => id))];
  return {
    ...run,
    author,
    ownFamily: isSameFamily(
      { ...run.info, alsoCalled: flags.servedModels },
      { ...author.info, alsoCalled: author.flags.servedModels },
    ),
    flags,
    spending: journal.spending,
    outdated: [...replies.keys()].filter((key) => ids.has(alertOfKey(key)) && !keys.has(key)).length,
    judgementOf: (task) => judgements.get(taskKey(task)),
  };
}

/** A judge's name without the mark that tells its folder from a classification's. */
export const judgeNameOf = ({ info }: Pick<Run, "info">): string =>
  info.name.replace(/ \[judge\]$/, "").replace(/, judge\]$/, "]");

export interface JudgedGrades extends Judgement {
  judge: string;
  ownFamily: boolean;
}

/** What each of a run's judges made of one of its replies. Judges of other runs, and those not asked about it, are left out. */
export function judgedGradesOf(
  judges: readonly LoadedJudge[],
  author: Pick<Run, "info">,
  task: Task,
): JudgedGrades[] {
  return judges.flatMap((judge) => {
    const judgement = isAuthorOf(judge, author) ? judge.judgementOf(task) : undefined;
    if (!judgement || judgement.outcome === "unasked") return [];
    return { judge: judgeNameOf(judge), ownFamily: judge.ownFamily, ...judgement };
  });
}
