import type { Dataset } from "@aab/datasets/folder";
import { type Output, saveOutputs } from "@aab/files";
import { toCsvText } from "@aab/tables/csv";
import { withDistinctNames } from "../score/distinct-names.ts";
import { loadJudge } from "../score/load-judge.ts";
import { loadRunWithReplies } from "../score/load-run.ts";
import type { LoadedRun } from "../score/loaded-run.ts";
import { narrow, type Subset } from "../score/subset.ts";
import { splitJudges } from "../stored/author.ts";
import { findDataset } from "../stored/find-dataset.ts";
import { gradesCsv } from "./grades-csv.ts";
import { type TidyRow, tidyRows } from "./tidy.ts";

/**
 * A table, a batch of rows at a time. `samples` has every column among them: rows of different surveys have
 * different fields, and a cell is empty where a row lacks its column.
 */
export function* csvPieces(
  samples: readonly TidyRow[],
  batches: Iterable<readonly TidyRow[]>,
): Generator<string> {
  const columns = new Set<string>();
  for (const row of samples) for (const column in row) columns.add(column);
  const header = [...columns];
  yield toCsvText([header]);
  for (const rows of batches)
    if (rows.length > 0) yield toCsvText(rows.map((row) => header.map((column) => row[column])));
}

export function rowsCsv(rows: readonly TidyRow[]): string {
  return [...csvPieces(rows, [rows])].join("");
}

/** Writes one table of all the runs' replies, and one beside it of any judges' grades. */
export function exportReplies(
  dirs: readonly string[],
  out: string,
  { datasets = [], ...subset }: Subset & { datasets?: readonly Dataset[] } = {},
): { rows: number; withoutDataset: string[]; grades?: { file: string; rows: number } } {
  const { runs: authors, judges } = splitJudges(dirs);
  const runs = narrow(
    authors.map((dir) => loadRunWithReplies(dir, { datasets })),
    subset,
  );
  const found = new Map(runs.map((run) => [run.dir, findDataset(run, datasets, { orNull: true })]));
  const graders = judges.map((dir) => loadJudge(dir, runs));
  const rowsOf = (some: LoadedRun[]) =>
    withDistinctNames(some).flatMap((run) => tidyRows(run, found.get(run.dir) ?? null));
  const gradesOf = (some: LoadedRun[]) => gradesCsv(graders, withDistinctNames(some));
  // A table with no receipt is unedited if the runs that it names still give it, byte for byte.
  const isGivenBy = (textOf: (some: LoadedRun[]) => string) => (old: Buffer) =>
    old.toString() === textOf(runs.filter(({ info }) => old.includes(info.identity)));

  const rows = rowsOf(runs);
  const grades = judges.length > 0 && { file: `${out.replace(/\.csv$/i, "")}.grades.csv`, ...gradesOf(runs) };
  const outputs: Output[] = [
    {
      path: out,
      data: rowsCsv(rows),
      kind: "table of replies",
      isUnedited: isGivenBy((some) => rowsCsv(rowsOf(some))),
    },
  ];
  if (grades)
    outputs.push({
      path: grades.file,
      data: grades.text,
      kind: "table of grades",
      isUnedited: isGivenBy((some) => gradesOf(some).text),
    });
  saveOutputs(...outputs);
  return {
    rows: rows.length,
    withoutDataset: runs.flatMap(({ dir }) => (found.get(dir) ? [] : dir)),
    ...(grades && { grades: { file: grades.file, rows: grades.rows } }),
  };
}
