import type { Dataset } from "@aab/datasets/folder";
import type { ParsedReply } from "@aab/parser";
import { type StoredReply, type Task, taskKey } from "@aab/runner/folder";
import { loadAmong } from "./labelled-run.ts";
import type { LoadedRun } from "./load-run.ts";

export interface RunWithReplies extends LoadedRun {
  replyTo(task: Task): { reply: StoredReply; parsed: ParsedReply } | undefined;
}

/** Enough of a model's thinking to read, while a whole leaderboard's fits in memory. */
const KEPT_REASONING = 12_000;

/** A run with its replies' text, for people to read. `datasets` may have moved since the run. */
export function loadRunWithReplies(
  dir: string,
  { datasets = [] }: { datasets?: readonly Dataset[] } = {},
): RunWithReplies {
  const replies = new Map<string, { reply: StoredReply; parsed: ParsedReply }>();
  const run = loadAmong(datasets, dir, (reply, parsed) => {
    const isLong = reply.reasoning !== null && reply.reasoning.length > KEPT_REASONING;
    // Copied, since a slice would keep the whole string alive.
    const reasoning = isLong
      ? structuredClone(`${reply.reasoning?.slice(0, KEPT_REASONING)}\n[…the rest is in replies.jsonl]`)
      : reply.reasoning;
    replies.set(taskKey(reply), { reply: { ...reply, reasoning }, parsed });
  });
  return { ...run, replyTo: (task) => replies.get(taskKey(task)) };
}
