import { RATIONALE_FIELDS, recordOf } from "@aab/core";
import type { Submission } from "@aab/prompts";
import { Journal, taskKey } from "@aab/runner/folder";
import { keyFor, type Rationale } from "../stored/rationale.ts";
import type { LoadedRun } from "./loaded-run.ts";

function lookUpsIn({ dir, info }: LoadedRun): Map<string, Submission["lookUps"]> {
  const turns = new Map<string, Submission["lookUps"]>();
  if (info.variant.evidence?.turns === undefined) return turns;
  new Journal(dir, info.manySteps, (reply) => {
    const calls = reply.toolCalls?.map(({ name, arguments: given }) => ({ name, arguments: given }));
    if (calls?.length) turns.set(taskKey(reply), [...(turns.get(taskKey(reply)) ?? []), calls]);
  });
  return turns;
}

/** The rationales that a run holds now. A reply with none of the three texts has none. */
export function rationalesIn(author: LoadedRun): Rationale[] {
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
