import { loadRunWithReplies } from "./load-run.ts";
import type { LoadedRun } from "./loaded-run.ts";

export type FirstAnswers = ReturnType<typeof firstAnswersOf>;

export function firstAnswersOf(run: LoadedRun) {
  return {
    run,
    name: run.info.name,
    identity: run.info.identity,
    modelId: run.info.model.id,
    records: run.records
      .filter(({ repeat }) => repeat === 0)
      .map((record) => ({ ...record, answer: run.replyTo(record)?.parsed.answer ?? null })),
  };
}

/** Runs with each alert's first reply, for setting beside people. Their names must tell them apart. */
export function loadFirstAnswers(dirs: readonly string[]): FirstAnswers[] {
  const runs = dirs.map((dir) => firstAnswersOf(loadRunWithReplies(dir)));
  const twin = runs.find(({ name }, index) => runs.findIndex((other) => other.name === name) < index);
  if (twin) throw new Error(`Two of the runs are called ${twin.name}. Give one of them.`);
  return runs;
}
