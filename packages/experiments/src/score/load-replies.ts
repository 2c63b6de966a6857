import type { Dataset } from "@aab/datasets/folder";
import type { ParsedReply } from "@aab/parser";
import { type StoredReply, type Task, taskKey } from "@aab/runner/folder";
import { loadAmong } from "./labelled-run.ts";
import type { LoadedRun } from "./load-run.ts";

interface KeptReply {
  reply: StoredReply;
  parsed: ParsedReply;
  /** Each of the task's replies. There are several only in a run with tools. */
  steps: readonly StoredReply[];
}

export interface RunWithReplies extends LoadedRun {
  replyTo(task: Task): KeptReply | undefined;
}

/** Enough of a model's thinking to read, while a whole leaderboard's fits in memory. */
const KEPT_REASONING = 12_000;

function shortened(reply: StoredReply): StoredReply {
  if (reply.reasoning === null || reply.reasoning.length <= KEPT_REASONING) return reply;
  // Copied, since a slice would keep the whole string alive.
  const reasoning = structuredClone(
    `${reply.reasoning.slice(0, KEPT_REASONING)}\n[…the rest is in replies.jsonl]`,
  );
  return { ...reply, reasoning };
}

/** A run with its replies' text, for people to read. `datasets` may have moved since the run. */
export function loadRunWithReplies(
  dir: string,
  { datasets = [] }: { datasets?: readonly Dataset[] } = {},
): RunWithReplies {
  const replies = new Map<string, KeptReply>();
  const run = loadAmong(datasets, dir, (whole, parsed, steps) => {
    const reply = shortened(whole);
    replies.set(taskKey(reply), { reply, parsed, steps: [...steps.slice(0, -1).map(shortened), reply] });
  });
  return { ...run, replyTo: (task) => replies.get(taskKey(task)) };
}
