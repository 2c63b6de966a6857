import type { Dataset } from "@aab/datasets/folder";
import { type Content, hashOf, type Output, saveOutputs, sha256 } from "@aab/files";
import { toCsvText } from "@aab/tables/csv";
import { withDistinctNames } from "../score/distinct-names.ts";
import { loadJudge } from "../score/load-judge.ts";
import { runLoader } from "../score/load-run.ts";
import type { LoadedRun } from "../score/loaded-run.ts";
import { narrow, type Subset } from "../score/subset.ts";
import { splitJudges } from "../stored/author.ts";
import { findDataset } from "../stored/find-dataset.ts";
import { gradesCsv } from "./grades-csv.ts";
import { type TidyRow, tidyRows } from "./tidy.ts";

const ROWS_IN_A_PIECE = 20;

/** One table of several runs' rows. Those of different surveys have different columns, and a cell is empty where a row lacks one. */
export function* rowsCsv(runs: readonly IteratorObject<TidyRow>[]): Generator<string> {
  const firsts = runs.map((rows) => rows.next().value as TidyRow | undefined);
  const header = [...new Set(firsts.flatMap((row) => Object.keys(row ?? {})))];
  const cellsOf = (row: TidyRow) => header.map((column) => row[column]);
  yield toCsvText([header]);
  for (const [at, rows] of runs.entries()) {
    const first = firsts[at];
    if (!first) continue;
    let piece = [cellsOf(first)];
    for (const row of rows) {
      if (piece.length === ROWS_IN_A_PIECE) {
        yield toCsvText(piece);
        piece = [];
      }
      piece.push(cellsOf(row));
    }
    yield toCsvText(piece);
  }
}

/** Writes one table of all the runs' replies, and one beside it of any judges' grades. */
export function exportReplies(
  dirs: readonly string[],
  out: string,
  { datasets = [], ...subset }: Subset & { datasets?: readonly Dataset[] } = {},
): { rows: number; withoutDataset: string[]; grades?: { file: string; rows: number } } {
  const { runs: authors, judges } = splitJudges(dirs);
  const runs = narrow(authors.map(runLoader({ datasets })), subset);
  // A dataset that has lost a montage still has its fields.
  const found = new Map(
    runs.map((run) => [run.dir, run.dataset ?? findDataset(run, datasets, { orNull: true })]),
  );
  const graders = judges.map((dir) => loadJudge(dir, runs));
  const tableOf = (some: LoadedRun[]) => () =>
    rowsCsv(withDistinctNames(some).map((run) => tidyRows(run, found.get(run.dir) ?? null)));
  const gradesOf = (some: LoadedRun[]) => gradesCsv(graders, withDistinctNames(some));
  // A table with no receipt is unedited if the runs that it names still give it, byte for byte.
  const isGivenBy = (contentOf: (some: LoadedRun[]) => Content) => (old: Buffer) =>
    sha256(old) === hashOf(contentOf(runs.filter(({ info }) => old.includes(info.identity))));

  const grades = judges.length > 0 && { file: `${out.replace(/\.csv$/i, "")}.grades.csv`, ...gradesOf(runs) };
  const outputs: Output[] = [
    {
      path: out,
      data: tableOf(runs),
      kind: "table of replies",
      isUnedited: isGivenBy(tableOf),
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
    rows: runs.reduce((sum, { records }) => sum + records.length, 0),
    withoutDataset: runs.flatMap(({ dir }) => (found.get(dir) ? [] : dir)),
    ...(grades && { grades: { file: grades.file, rows: grades.rows } }),
  };
}
