import { type LabelsOptions, readGivenLabels } from "./given-labels.ts";
import { type LoadedRun, loadRun, type ReplyVisitor } from "./load-run.ts";
import { withDatasetLabels, withGivenLabels } from "./relabel.ts";
import { narrow, type Subset } from "./subset.ts";

/** A run, ready to score against its dataset's labels as they are now. `visit` sees each reply with its text. */
export function loadLabelledRun(dir: string, visit?: ReplyVisitor): LoadedRun {
  return withDatasetLabels(loadRun(dir, visit));
}

/** Runs on a subset of their alerts, and with any `labels` in place of their own. */
export async function loadRuns(
  dirs: readonly string[],
  options: Subset & LabelsOptions = {},
): Promise<LoadedRun[]> {
  const runs = narrow(
    dirs.map((dir) => withDatasetLabels(loadRun(dir), options.datasets)),
    options,
  );
  const given = await readGivenLabels(runs, options);
  return runs.map((run) => withGivenLabels(run, given));
}
