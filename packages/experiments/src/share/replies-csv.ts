import { realpathSync } from "node:fs";
import { toCsvText } from "@aab/core/csv";
import { saveFile } from "@aab/core/save";
import type { Dataset } from "@aab/datasets/folder";
import { withDistinctNames } from "../score/distinct-names.ts";
import { findDataset } from "../score/find-dataset.ts";
import { loadRunWithReplies, type RunWithReplies } from "../score/load-replies.ts";
import { narrow, type Subset } from "../score/subset.ts";
import { isTidyHeader, type TidyRow, tidyRows } from "./tidy.ts";

/** Rows of different surveys have different fields, and a cell is empty where a row lacks its column. */
export function rowsCsv(rows: readonly TidyRow[]): string {
  const columns = new Set<string>();
  for (const row of rows) for (const column in row) columns.add(column);
  const header = [...columns];
  return toCsvText([header, ...rows.map((row) => header.map((column) => row[column]))]);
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
  saveFile(out, rowsCsv(rows), (old) => {
    // A table to which the user has added a column is theirs.
    if (!isTidyHeader(old.split("\n", 1).join().split(","), rows[0] ?? {}))
      throw new Error(
        `${out} exists, and is not a table of replies as aab writes it. Choose another file with \`out\`.`,
      );
  });
  return { rows: rows.length, withoutDataset: runs.flatMap(({ run, dataset }) => (dataset ? [] : run.dir)) };
}
