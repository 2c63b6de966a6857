// A run's stored replies, parsed. No label plays a part here.
import { type Answer, RATIONALE_FIELDS, recordOf, usageSchema } from "@aab/core";
import { type ParsedGrades, type ParsedReply, type ParseOptions, parseGrades, parseReply } from "@aab/parser";
import { hasOwnAddress } from "@aab/providers/vendors";
import {
  type Bookmark,
  bookmarkOf,
  Journal,
  type Run,
  type RunInfo,
  type StoredReply,
  taskKey,
  tasksOf,
} from "@aab/runner/folder";
import { isJudge } from "./author.ts";

export function parseOptionsFor({ model, decoding, host }: RunInfo): ParseOptions {
  // A vendor never puts thinking in the answer's text. Open-weight servers do, and think unless told not to.
  const isOpenWeight = !hasOwnAddress(model.api) && model.api !== "baseline";
  // vLLM and its like serve the vendors' APIs too.
  return {
    rawReasoning: isOpenWeight || host !== null,
    thinksInText: isOpenWeight && decoding.reasoning !== "none",
  };
}

export const selfScoresOf = ({ selfScores }: Answer) => RATIONALE_FIELDS.map((field) => selfScores[field]);

/** A task of many steps as one reply: its last words, and the tokens, time and cost of them all. */
function afterStep(sofar: StoredReply, reply: StoredReply): StoredReply {
  const sum = (a: number | null, b: number | null) => (a === null || b === null ? null : a + b);
  const [before, now] = [sofar.usage, reply.usage];
  return {
    ...reply,
    latencyMs: sum(sofar.latencyMs, reply.latencyMs),
    costUsd: sum(sofar.costUsd, reply.costUsd),
    usage: before && now && recordOf(usageSchema.keyof().options, (key) => before[key] + now[key]),
  };
}

/** `reply` has the tokens and cost of all the task's `steps`, which `bookmarks` can read again. */
export type AnswerVisitor = (
  reply: StoredReply,
  parsed: ParsedReply,
  bookmarks: readonly Bookmark[],
  steps: readonly StoredReply[],
) => void;

/** Parses the answer of each finished task in a run's plan. */
export function readAnswers(run: Run, visit: AnswerVisitor, onUnplanned?: () => void): Journal {
  const { dir, info } = run;
  if (isJudge(run))
    throw new Error(`${dir} holds a judge's grades, and classifies no alert. Name the run that it grades.`);
  const [planned, options] = [new Set(tasksOf(run.plan).map(taskKey)), parseOptionsFor(info)];
  const read = (steps: readonly StoredReply[], bookmarks: readonly Bookmark[]) => {
    const reply = steps.reduce(afterStep);
    if (planned.has(taskKey(reply))) visit(reply, parseReply(reply, options), bookmarks, steps);
    else onUnplanned?.();
  };
  const stepsByTask = new Map<string, Bookmark[]>();
  const journal = new Journal(dir, info.manySteps, (reply, { finished }, file, place) => {
    const [task, bookmark] = [taskKey(reply), bookmarkOf(reply, dir, file, place)];
    if (!info.manySteps) read([reply], [bookmark]);
    // Tasks' steps are interleaved, so each task is read again once all of its steps are known.
    else if (finished.has(task)) stepsByTask.set(task, [...(stepsByTask.get(task) ?? []), bookmark]);
  });
  for (const bookmarks of stepsByTask.values())
    read(
      bookmarks.map((bookmark) => bookmark.read()),
      bookmarks,
    );
  return journal;
}

/** Parses each of a judge's replies. */
export function readGrades(
  { dir, info }: Run,
  visit: (reply: StoredReply, parsed: ParsedGrades) => void,
): Journal {
  const options = parseOptionsFor(info);
  return new Journal(dir, false, (reply) => visit(reply, parseGrades(reply, options)));
}
