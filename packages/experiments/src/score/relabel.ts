import { basename } from "node:path";
import type { AlertClass } from "@aab/core";
import { type Dataset, isOfficial } from "@aab/datasets/folder";
import { matchLabels, readLabels } from "@aab/datasets/table";
import type { RunInfo } from "@aab/runner/folder";
import { findDataset } from "./find-dataset.ts";
import type { LoadedRun } from "./load-run.ts";

function withLabels<Run extends LoadedRun>(
  run: Run,
  labelOf: (id: string) => AlertClass | null,
  about: Partial<RunInfo["dataset"]>,
): Run {
  const withLabel = <Row extends { id: string }>(row: Row) => ({ ...row, label: labelOf(row.id) });
  const info = { ...run.info, dataset: { ...run.info.dataset, ...about } };
  return { ...run, info, plan: run.plan.map(withLabel), records: run.records.map(withLabel) };
}

/** The run with a file's labels in place of its own. An alert that the file leaves out has none. */
export async function relabel<Run extends LoadedRun>(run: Run, labelsFile: string): Promise<Run> {
  const { byId } = matchLabels(readLabels(labelsFile), run.plan);
  const labelOf = (id: string) => byId.get(id) ?? null;
  const official = run.info.dataset.official && run.plan.every(({ id, label }) => label === labelOf(id));
  const flags = { ...run.flags, relabelled: 0 };
  return withLabels({ ...run, flags }, labelOf, { labelSource: basename(labelsFile), official });
}

/** The run with its dataset's labels as they are now. With the dataset gone or damaged, it keeps those it was run with. */
export function withDatasetLabels<Run extends LoadedRun>(run: Run, given?: readonly Dataset[]): Run {
  const dataset = findDataset(run, given, { orNull: true });
  if (!dataset) return run;
  const labels = new Map(dataset.alerts.map(({ id, label }) => [id, label]));
  const labelOf = (id: string) => labels.get(id) ?? null;
  const relabelled = run.plan.filter(({ id, label }) => label !== labelOf(id)).length;
  const official = run.info.dataset.official && isOfficial(dataset);
  if (relabelled === 0 && official === run.info.dataset.official) return run;
  const flags = { ...run.flags, relabelled };
  return withLabels({ ...run, flags }, labelOf, { labelSource: dataset.info.labelSource, official });
}
