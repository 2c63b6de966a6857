import { sha256 } from "@aab/files";
import type { LoadedRun } from "./loaded-run.ts";

/** Tells a run from every other, even one of the same identity, and stays the same wherever it is moved. */
export function fingerprintOf({ info }: Pick<LoadedRun, "info">): string {
  return sha256(JSON.stringify([info.identity, info.createdAt, info.host])).slice(0, 8);
}

const TELLERS: ((run: LoadedRun) => string)[] = [
  ({ info }) => `on ${info.dataset.name}`,
  ({ info }) => `at ${info.host ?? "the vendor"}`,
  ({ plan }) => `${plan.length} alerts`,
  (run) => `run ${fingerprintOf(run)}`,
];

/** The runs, with the first thing that tells them apart added to any names that are the same. */
export function withDistinctNames<Run extends LoadedRun>(runs: readonly Run[]): Run[] {
  const byName = Map.groupBy(runs, ({ info }) => info.name);
  return runs.map((run) => {
    const twins = byName.get(run.info.name) ?? [];
    if (twins.length === 1) return run;
    const teller = TELLERS.find((tell) => new Set(twins.map(tell)).size === twins.length);
    // Copies of one folder differ in nothing but their order here.
    const mark =
      teller?.(run) ?? `${run.plan.length} alerts, run ${fingerprintOf(run)}, #${twins.indexOf(run) + 1}`;
    return { ...run, info: { ...run.info, name: `${run.info.name} (${mark})` } };
  });
}
