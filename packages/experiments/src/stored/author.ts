import { realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { isRun, pathInRun, type Run, type RunInfo, readRun } from "@aab/runner/folder";
import { runsIn } from "./runs-in.ts";
import { sourceHashOf } from "./source-hash.ts";

export const isJudge = ({ info }: { info: Pick<RunInfo, "variant"> }): boolean =>
  info.variant.pass === "judge";

/** Ties a judge to one author, even among runs of one identity. */
export const judgeSourceOf = (author: RunInfo): string => sourceHashOf(author, 0);

export const isAuthorOf = (judge: Pick<Run, "info">, { info }: Pick<Run, "info">): boolean =>
  judgeSourceOf(info) === judge.info.sourceHash;

/** A judge's author: one of those given, the run at the path that it recorded, or one beside it. */
export function findAuthor(judge: Run, given: readonly Run[] = []): Run {
  const fits = (run: Run) => isAuthorOf(judge, run);
  const path = pathInRun(judge.dir, judge.info.parent?.path ?? ".");
  const author =
    given.find(fits) ??
    (isRun(path) ? [readRun(path)] : []).find(fits) ??
    runsIn([dirname(resolve(judge.dir))]).find(fits);
  if (author) return author;
  throw new Error(
    `${judge.dir} grades a run that is no longer at ${path}. Its figures need that run, so put the two in one folder.`,
  );
}

/** Sorts folders, each once, into judges and the runs that classify, with every judge's author among the latter. */
export function splitJudges(dirs: readonly string[]): { runs: string[]; judges: string[] } {
  const all = [...new Map(dirs.map(readRun).map((run) => [realpathSync(run.dir), run])).values()];
  const runs = all.filter((run) => !isJudge(run));
  const judges = all.filter(isJudge);
  for (const judge of judges) {
    const author = findAuthor(judge, runs);
    if (!runs.includes(author)) runs.push(author);
  }
  return { runs: runs.map(({ dir }) => dir), judges: judges.map(({ dir }) => dir) };
}
