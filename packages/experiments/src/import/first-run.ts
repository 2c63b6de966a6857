import { someOf } from "@aab/core";
import { meanSelfScore } from "@aab/metrics";
import type { PlanEntry } from "@aab/runner/folder";
import { type LoadedRun, loadRun, type RunRecord } from "../score/load-run.ts";
import type { AuthorsAlert, AuthorsFile } from "./authors-file.ts";

export interface FirstRun {
  run: LoadedRun;
  /** By alert ID. */
  firsts: Map<string, NonNullable<PlanEntry["first"]>>;
}

type Row = AuthorsAlert & { alert: { id: string; oid: string } };

/** The first answers behind a file of second passes. Any sign that the file followed another run is an error. */
export function readFirstRun(
  dir: string,
  file: string,
  { model, decoding, isSecondPass }: AuthorsFile,
  rows: readonly Row[],
): FirstRun {
  const replies = new Map<string, { text: string; json: string | null }>();
  const run = loadRun(
    dir,
    ({ id, repeat, text }, { json }) => repeat === 0 && replies.set(id, { text, json }),
  );
  const { info } = run;
  const refuse = (reason: string) =>
    new Error(`${reason}. Name the run that ${file} followed with \`secondPassOf\`.`);
  if (info.variant.pass !== "first") throw refuse(`${dir} is itself a second pass`);
  if (info.model.id !== model.id || info.decoding.reasoning !== decoding.reasoning) {
    throw refuse(
      `${dir} is of ${info.model.id} (reasoning ${info.decoding.reasoning}), not ${model.id} (reasoning ${decoding.reasoning})`,
    );
  }

  const records = new Map(
    run.records.filter(({ repeat }) => repeat === 0).map((record) => [record.id, record]),
  );
  const firsts: FirstRun["firsts"] = new Map();
  const [unanswered, unlike] = [[] as string[], [] as string[]];
  for (const row of rows) {
    const { id, oid } = row.alert;
    const [record, answer] = [records.get(id), replies.get(id)?.json];
    if (!record || !answer) unanswered.push(oid);
    else if (contradicts(row, record)) unlike.push(oid);
    else firsts.set(id, { answer, outputTokens: record.usage?.outputTokens ?? row.firstOutputTokens });
  }
  if (unanswered.length > 0) throw refuse(`${dir} has no answer for ${someOf(unanswered)}`);
  if (unlike.length > 0)
    throw refuse(`The first answers in ${dir} are not those that the file notes for ${someOf(unlike)}`);
  if (!isSecondPass && rows.every(({ alert, reply }) => !reply || reply.text === replies.get(alert.id)?.text))
    throw new Error(
      `${file} holds the same replies as ${dir}, so it is that first pass. Name the second pass's file.`,
    );
  return { run, firsts };
}

/** Token counts come first: they are the server's, while self-scores depend on whose parser read them. */
function contradicts({ firstOutputTokens, firstSelfScore }: AuthorsAlert, record: RunRecord): boolean {
  if (firstOutputTokens !== null && record.usage) return firstOutputTokens !== record.usage.outputTokens;
  const selfScore = meanSelfScore(record);
  return firstSelfScore !== null && selfScore !== null && Math.abs(firstSelfScore - selfScore) > 0.01;
}
