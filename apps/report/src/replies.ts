import type { Dataset } from "@aab/datasets/folder";
import type { LoadedRun } from "@aab/experiments/score";
import { csvPieces, type TidyRow, tidyRows } from "@aab/experiments/share";
import type { Collection } from "./model.ts";

/** A run that shows on several sets of alerts has each reply once, under one name. */
function rowsOf(views: readonly LoadedRun[], dataset: Dataset | null): TidyRow[] {
  const longestFirst = views.toSorted((a, b) => b.plan.length - a.plan.length);
  const rows = longestFirst.flatMap((run) => tidyRows(run, dataset, { rationales: false }));
  for (const row of rows) row.run = rows[0]?.run;
  return [...new Map(rows.map((row) => [`${row.id} ${row.repeat}`, row])).values()];
}

/** Every reply in the site, a run at a time. */
export function allRepliesCsv(collections: readonly Collection[]): Generator<string> {
  const folders = collections.flatMap(({ runs, dataset }) =>
    [...Map.groupBy(runs, ({ run }) => run.dir).values()].map((standings) => ({
      views: standings.map(({ run }) => run),
      dataset,
    })),
  );
  const firstOf = (run: LoadedRun) => ({ ...run, records: run.records.slice(0, 1) });
  return csvPieces(
    folders.flatMap(({ views, dataset }) => rowsOf(views.map(firstOf), dataset)),
    folders.values().map(({ views, dataset }) => rowsOf(views, dataset)),
  );
}
