import { rowsCsv, type TidyRow, tidyRows } from "@aab/experiments/share";
import type { Collection } from "./model.ts";

/** Every reply in the site. A run that shows on several sets of alerts has each reply once, under one name. */
export function allRepliesCsv(collections: readonly Collection[]): string {
  return rowsCsv(
    collections.flatMap(({ runs, dataset }) =>
      [...Map.groupBy(runs, ({ run }) => run.dir).values()].flatMap((views) => {
        const longestFirst = views.map(({ run }) => run).sort((a, b) => b.plan.length - a.plan.length);
        const rows = longestFirst.flatMap((run) => tidyRows(run, dataset, { rationales: false }));
        const byTask = new Map<string, TidyRow>(
          rows.map((row) => [`${row.id} ${row.repeat}`, { ...row, run: rows[0]?.run }]),
        );
        return [...byTask.values()];
      }),
    ),
  );
}
