import { someOf } from "@aab/core";
import type { PlanEntry, Run } from "@aab/runner/folder";
import { type FirstReply, readParent } from "../stored/parent.ts";
import type { Maker } from "./answer.ts";
import type { Matched } from "./match.ts";

/** The first answers behind a file of second passes. Any sign that the file followed another run is an error. */
export function firstAnswersBehind(
  dir: string,
  file: string,
  { model, decoding }: Maker,
  rows: readonly Matched[],
): { run: Run; firsts: Map<string, PlanEntry["first"]> } {
  const { parent: run, replies } = readParent(dir);
  const { info } = run;
  const refuse = (reason: string) =>
    new Error(`${reason}. Name the run that ${file} followed with \`secondPassOf\`.`);
  if (rows.some(({ repeat }) => repeat > 0))
    throw new Error(`${file} has repeats, and a second pass asks each alert once.`);
  if (info.variant.pass !== "first") throw refuse(`${dir} is itself a second pass`);
  if (info.model.id !== model.id || info.decoding.reasoning !== decoding.reasoning) {
    throw refuse(
      `${dir} is of ${info.model.id} (reasoning ${info.decoding.reasoning}), not ${model.id} (reasoning ${decoding.reasoning})`,
    );
  }

  const firsts = new Map<string, PlanEntry["first"]>();
  const [unanswered, unlike] = [[] as string[], [] as string[]];
  for (const row of rows) {
    const { id, oid } = row.alert;
    const reply = replies.get(id);
    if (!reply?.json) unanswered.push(oid);
    else if (contradicts(row, reply)) unlike.push(oid);
    else
      firsts.set(id, {
        answer: reply.json,
        outputTokens: reply.outputTokens ?? row.first?.outputTokens ?? null,
      });
  }
  if (unanswered.length > 0) throw refuse(`${dir} has no answer for ${someOf(unanswered)}`);
  if (unlike.length > 0)
    throw refuse(`The first answers in ${dir} are not those that the file notes for ${someOf(unlike)}`);
  if (
    rows.every(({ alert, reply, first }) => !first && (!reply || reply.text === replies.get(alert.id)?.text))
  )
    throw new Error(
      `${file} holds the same replies as ${dir}, so it is that first pass. Name the second pass's file.`,
    );
  return { run, firsts };
}

/** Token counts come first: they are the server's, while self-scores depend on whose parser read them. */
function contradicts({ first }: Matched, { outputTokens, selfScore }: FirstReply): boolean {
  const { outputTokens: firstOutputTokens = null, selfScore: firstSelfScore = null } = first ?? {};
  if (firstOutputTokens !== null && outputTokens !== null) return firstOutputTokens !== outputTokens;
  return firstSelfScore !== null && selfScore !== null && Math.abs(firstSelfScore - selfScore) > 0.01;
}
