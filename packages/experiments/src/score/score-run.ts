import { sha256 } from "@aab/core/files";
import { labelsHash } from "@aab/datasets/folder";
import { type Score, score } from "@aab/metrics";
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
}

export function cohortOf({ info, plan }: Pick<LoadedRun, "info" | "plan">): string {
  // The official alerts are the same alerts with or without their images at hand.
  const inputs = info.dataset.official ? "official" : info.inputsHash;
  return sha256(JSON.stringify([inputs, labelsHash(plan), info.variant])).slice(0, 12);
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
  };
}
