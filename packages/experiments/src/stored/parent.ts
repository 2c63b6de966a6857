import { meanSelfScore } from "@aab/metrics";
import { readRun, tasksOf } from "@aab/runner/folder";
import { findDataset } from "./find-dataset.ts";
import { readAnswers, selfScoresOf } from "./replies.ts";
import { nameWithMark, shortOfHorizon } from "./short-of-horizon.ts";

/** What a second pass needs of an alert's first reply. */
export interface FirstReply {
  text: string;
  json: string | null;
  hasClass: boolean;
  selfScore: number | null;
  outputTokens: number | null;
}

/** The run that a second pass follows, with its first replies by alert. */
export function readParent(dir: string) {
  const [run, replies] = [readRun(dir), new Map<string, FirstReply>()];
  const journal = readAnswers(run, ({ id, repeat, text, usage }, { json, answer }) => {
    if (repeat > 0) return;
    const selfScore = meanSelfScore({ selfScores: answer && selfScoresOf(answer) });
    const outputTokens = usage?.outputTokens ?? null;
    replies.set(id, { text, json, hasClass: Boolean(answer?.predicted), selfScore, outputTokens });
  });
  const name = nameWithMark(run.info.name, shortOfHorizon(run, findDataset(run, [], { orNull: true })));
  return {
    parent: { ...run, info: { ...run.info, name } },
    replies,
    isFinished: tasksOf(run.plan).every((task) => journal.isFinished(task)),
  };
}
