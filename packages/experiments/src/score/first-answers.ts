import { isKnownProtocol } from "@aab/core";
import { judgeSourceOf } from "../stored/author.ts";
import { runLoader } from "./load-run.ts";
import type { LoadedRun } from "./loaded-run.ts";

export type FirstAnswers = ReturnType<typeof firstAnswersOf>;

export function firstAnswersOf(run: LoadedRun) {
  return {
    run,
    name: run.info.name,
    identity: run.info.identity,
    source: judgeSourceOf(run.info),
    modelId: run.info.model.id,
    variant: run.info.variant,
    mayHaveSeenMore: !isKnownProtocol(run.info),
    user: run.info.prompt?.user,
    dataset: { ...run.info.dataset, inputsHash: run.info.inputsHash },
    stepsOf: (id: string) => run.replyTo({ id, repeat: 0 })?.steps ?? [],
    records: run.records
      .filter(({ repeat }) => repeat === 0)
      .map((record) => ({ ...record, answer: run.replyTo(record)?.parsed.answer ?? null })),
  };
}

/** Runs with each alert's first reply, for setting beside people. Their names must tell them apart. */
export function loadFirstAnswers(dirs: readonly string[]): FirstAnswers[] {
  const runs = dirs.map(runLoader({ keeps: "answer" })).map(firstAnswersOf);
  const twin = runs.find(({ name }, index) => runs.findIndex((other) => other.name === name) < index);
  if (twin) throw new Error(`Two of the runs are called ${twin.name}. Give one of them.`);
  return runs;
}
