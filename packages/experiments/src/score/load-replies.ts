import type { Dataset } from "@aab/datasets/folder";
import type { ParsedReply } from "@aab/parser";
import { type Bookmark, type StoredReply, type Task, taskKey } from "@aab/runner/folder";
import { loadAmong } from "./labelled-run.ts";
import type { LoadedRun } from "./load-run.ts";

/** Enough of a model's thinking to read, while a report stays small enough to share. */
const KEPT_REASONING = 12_000;

function shortened(reply: StoredReply): StoredReply {
  if (reply.reasoning === null || reply.reasoning.length <= KEPT_REASONING) return reply;
  return {
    ...reply,
    reasoning: `${reply.reasoning.slice(0, KEPT_REASONING)}\n[…the rest is in replies.jsonl]`,
  };
}

/** What a reply answered. Its text stays on disk. */
class KeptReply {
  readonly parsed: Pick<ParsedReply, "answer" | "problem">;
  readonly host: StoredReply["host"];
  readonly #bookmarks: readonly Bookmark[];

  // Not the answer's JSON, which is a slice and would keep the whole text alive.
  constructor({ host }: StoredReply, { answer, problem }: ParsedReply, bookmarks: readonly Bookmark[]) {
    this.parsed = { answer, problem };
    this.host = host;
    this.#bookmarks = bookmarks;
  }

  /** Each of the task's replies, read afresh. There are several only in a run with tools. */
  get steps(): StoredReply[] {
    return this.#bookmarks.map((bookmark) => shortened(bookmark.read()));
  }
}

export interface RunWithReplies extends LoadedRun {
  replyTo(task: Task): KeptReply | undefined;
}

/** A run with its replies' text, for people to read. `datasets` may have moved since the run. */
export function loadRunWithReplies(
  dir: string,
  { datasets = [] }: { datasets?: readonly Dataset[] } = {},
): RunWithReplies {
  const replies = new Map<string, KeptReply>();
  const run = loadAmong(datasets, dir, (reply, parsed, steps) => {
    replies.set(taskKey(reply), new KeptReply(reply, parsed, steps));
  });
  return { ...run, replyTo: (task) => replies.get(taskKey(task)) };
}
