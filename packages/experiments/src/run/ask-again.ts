import { isBlank } from "@aab/core";
import { callKey, type Journal, readRun, type StoredReply, type Task, taskKey } from "@aab/runner/folder";
import type { AskAgain } from "../options.ts";
import { isJudge } from "../stored/author.ts";
import { readAnswers, readGrades } from "../stored/replies.ts";

/**
 * The replies that have one of the chosen outcomes, by their calls. While an earlier choice is still being
 * asked for there are none, so that repeating the command resumes it and does not roll the dice once more.
 */
export function repliesToAskAgain(
  dir: string,
  journal: Journal,
  wanted: readonly Task[],
  outcomes: readonly AskAgain[] = [],
): Map<string, string> {
  const reasons = new Map<string, string>();
  if (outcomes.length === 0 || journal.answered.size === 0) return reasons;
  const keys = new Set(wanted.map(taskKey));
  if (
    journal.setAside.some(
      (reply) => reply.askedAgain && keys.has(taskKey(reply)) && !journal.isFinished(reply),
    )
  )
    return reasons;
  const choose = (reply: StoredReply, { outcome }: { outcome: string }) => {
    const reason = isBlank(reply) ? "empty" : outcome;
    if (keys.has(taskKey(reply)) && outcomes.some((chosen) => chosen === reason || chosen === outcome))
      reasons.set(callKey(reply), reason);
  };
  const run = readRun(dir);
  (isJudge(run) ? readGrades : readAnswers)(run, choose);
  return reasons;
}
