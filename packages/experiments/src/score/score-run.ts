import { sha256 } from "@aab/core/files";
import { labelsHash } from "@aab/datasets/folder";
import { type Score, score, type UsageSummary, usageSummary } from "@aab/metrics";
import type { RunInfo } from "@aab/runner/folder";
import type { LoadedRun } from "./load-run.ts";

export interface RunScore extends Score {
  name: string;
  identity: string;
  origin: RunInfo["origin"];
  variant: RunInfo["variant"];
  dataset: Omit<RunInfo["dataset"], "path">;
  /** Equal for runs of the same alerts, labels and variant. Only those are ranked together. */
  cohort: string;
  /** Replies whose JSON was mended, and those whose later stages disagree with their class. */
  mended: number;
  contradictory: number;
  usage: UsageSummary;
  flags: LoadedRun["flags"];
}

export function cohortOf({ info, plan }: Pick<LoadedRun, "info" | "plan">): string {
  return sha256(JSON.stringify([info.inputsHash, labelsHash(plan), info.variant])).slice(0, 12);
}

export function scoreRun(run: LoadedRun): RunScore {
  const { name, identity, origin, variant } = run.info;
  const { path: _path, ...dataset } = run.info.dataset;
  return {
    name,
    identity,
    origin,
    variant,
    dataset,
    cohort: cohortOf(run),
    ...score(run.records),
    mended: run.records.filter((record) => record.mended).length,
    contradictory: run.records.filter((record) => record.contradictory).length,
    usage: usageSummary(run.records),
    flags: run.flags,
  };
}
