import { basename } from "node:path";
import type { LoadedRun } from "./load-run.ts";

/** The run with a file's labels in place of its own. An alert that the file leaves out has none. */
export async function relabel(run: LoadedRun, labelsFile: string): Promise<LoadedRun> {
  const { matchLabels, readLabels } = await import("@aab/datasets/table");
  const { byId } = matchLabels(readLabels(labelsFile), run.plan);
  const withLabel = <Row extends { id: string }>(row: Row) => ({ ...row, label: byId.get(row.id) ?? null });
  const sameLabels = run.plan.every(({ id, label }) => label === (byId.get(id) ?? null));
  const dataset = {
    ...run.info.dataset,
    labelSource: basename(labelsFile),
    official: run.info.dataset.official && sameLabels,
  };
  return {
    ...run,
    info: { ...run.info, dataset },
    plan: run.plan.map(withLabel),
    records: run.records.map(withLabel),
  };
}
