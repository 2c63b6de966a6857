import { existsSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { toCsvText } from "@aab/core/csv";
import { readText } from "@aab/core/files";
import type { Dataset } from "@aab/datasets/folder";
import { withDistinctNames } from "../score/distinct-names.ts";
import { findDataset } from "../score/find-dataset.ts";
import { loadRunWithReplies, type RunWithReplies } from "../score/load-replies.ts";
import { narrow, type Subset } from "../score/subset.ts";
import { type TidyRow, tidyRows } from "./tidy.ts";

export function rowsCsv(rows: readonly TidyRow[]): string {
  return toCsvText([Object.keys(rows[0] ?? {}), ...rows.map((row) => Object.values(row))]);
}

/** Each folder once, however it was named. */
export function loadEachOnce(dirs: readonly string[], datasets: readonly Dataset[]): RunWithReplies[] {
  const runs = dirs.map((dir) => loadRunWithReplies(dir, { datasets }));
  return [...new Map(runs.map((run) => [realpathSync(run.dir), run])).values()];
}

/** Writes one table of all the runs' replies. It replaces only a table that it could have written. */
export function exportReplies(
  dirs: readonly string[],
  out: string,
  { datasets = [], ...subset }: Subset & { datasets?: readonly Dataset[] } = {},
): { rows: number; withoutDataset: string[] } {
  const runs = withDistinctNames(narrow(loadEachOnce(dirs, datasets), subset)).map((run) => ({
    run,
    dataset: findDataset(run, datasets, { orNull: true }),
  }));
  const rows = runs.flatMap(({ run, dataset }) => tidyRows(run, dataset));
  // A table to which the user has added a column is theirs.
  const header = Object.keys(rows[0] ?? {}).join();
  if (existsSync(out) && !readText(out).startsWith(`${header}\n`))
    throw new Error(
      `${out} exists, and is not a table of replies as aab writes it. Choose another file with \`out\`.`,
    );
  mkdirSync(dirname(out), { recursive: true });
  writeFileSync(out, rowsCsv(rows));
  return { rows: rows.length, withoutDataset: runs.flatMap(({ run, dataset }) => (dataset ? [] : run.dir)) };
}
