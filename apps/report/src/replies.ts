import type { Dataset } from "@aab/datasets/folder";
import type { LoadedRun } from "@aab/experiments/score";
import { rowsCsv, type TidyRow, tidyRows } from "@aab/experiments/share";
import type { Collection } from "./model.ts";

/** A run that shows on several sets of alerts has each reply once, under one name. */
function* rowsOf(views: readonly LoadedRun[], dataset: Dataset | null): Generator<TidyRow> {
  const longestFirst = views.toSorted((a, b) => b.plan.length - a.plan.length);
  const [name, given] = [longestFirst[0]?.info.name, new Set<string>()];
  for (const view of longestFirst)
    for (const row of tidyRows(view, dataset, { rationales: false })) {
      const key = `${row.id} ${row.repeat}`;
      if (!given.has(key)) yield Object.assign(row, { run: name });
      given.add(key);
    }
}

/** Every reply in the site, a run at a time. */
export function allRepliesCsv(collections: readonly Collection[]): Generator<string> {
  return rowsCsv(
    collections.flatMap(({ runs, dataset }) =>
      [...Map.groupBy(runs, ({ run }) => run.dir).values()].map((standings) =>
        rowsOf(
          standings.map(({ run }) => run),
          dataset,
        ),
      ),
    ),
  );
}
