import type { Dataset } from "@aab/datasets/folder";
import { findDataset } from "./find-dataset.ts";
import { type LabelsOptions, readGivenLabels } from "./given-labels.ts";
import { type LoadedRun, loadRun, type ReplyVisitor } from "./load-run.ts";
import { withDatasetLabels, withGivenLabels } from "./relabel.ts";
import { narrow, type Subset } from "./subset.ts";

/** A run, ready to score against its dataset's labels as they are now. `visit` sees each reply with its text. */
export function loadLabelledRun(dir: string, visit?: ReplyVisitor): LoadedRun {
  return loadAmong([], dir, visit);
}

/** The same, where its dataset may be one of these. The dataset is opened once, for its fields and its labels. */
export function loadAmong(datasets: readonly Dataset[], dir: string, visit?: ReplyVisitor): LoadedRun {
  let dataset: Dataset | null = null;
  const run = loadRun(dir, visit, (asked) => {
    dataset = findDataset(asked, datasets, { orNull: true });
    return dataset;
  });
  return dataset ? withDatasetLabels(run, [dataset]) : run;
}

/** Runs on a subset of their alerts, and with any `labels` in place of their own. */
export async function loadRuns(
  dirs: readonly string[],
  options: Subset & LabelsOptions = {},
): Promise<LoadedRun[]> {
  const runs = narrow(
    dirs.map((dir) => loadAmong(options.datasets ?? [], dir)),
    options,
  );
  const given = await readGivenLabels(runs, options);
  return runs.map((run) => withGivenLabels(run, given));
}
