import { RATIONALE_FIELDS, recordOf } from "@aab/core";
import { sha256 } from "@aab/files";
import type { Submission } from "@aab/prompts";
import { Journal, type Task, taskKey } from "@aab/runner/folder";
import type { RunWithReplies } from "../score/load-replies.ts";

/** One reply's reasoning, as its author wrote it. */
export interface Rationale extends Task {
  /** Its ID in a judge's plan. It stands for the alert and all that is graded, so a grade fits no other text. */
  key: string;
  submission: Submission;
}

export const keyFor = (id: string, submission: Submission): string =>
  `${id}#${sha256(JSON.stringify(submission)).slice(0, 16)}`;

export const alertOfKey = (key: string): string => key.slice(0, key.lastIndexOf("#"));

function lookUpsIn({ dir, info }: RunWithReplies): Map<string, Submission["lookUps"]> {
  const turns = new Map<string, Submission["lookUps"]>();
  if (info.variant.evidence?.turns === undefined) return turns;
  new Journal(dir, info.manySteps, (reply) => {
    const calls = reply.toolCalls?.map(({ name, arguments: given }) => ({ name, arguments: given }));
    if (calls?.length) turns.set(taskKey(reply), [...(turns.get(taskKey(reply)) ?? []), calls]);
  });
  return turns;
}

/** The rationales that a run holds now. A reply with none of the three texts has none. */
export function rationalesIn(author: RunWithReplies): Rationale[] {
  const lookUps = lookUpsIn(author);
  return author.records.flatMap(({ id, repeat }) => {
    const answer = author.replyTo({ id, repeat })?.parsed.answer;
    const texts = recordOf(RATIONALE_FIELDS, (field) => answer?.rationale[field]?.trim() || null);
    if (!answer || Object.values(texts).every((text) => text === null)) return [];
    const submission = {
      predicted: answer.predicted,
      texts,
      lookUps: lookUps.get(taskKey({ id, repeat })) ?? [],
    };
    return { id, repeat, key: keyFor(id, submission), submission };
  });
}
