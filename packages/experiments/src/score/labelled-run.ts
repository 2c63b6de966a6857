import { type LoadedRun, loadRun, type ReplyVisitor } from "./load-run.ts";
import { relabel, withDatasetLabels } from "./relabel.ts";
import { narrow, type Subset } from "./subset.ts";

/** A run, ready to score against its dataset's labels as they are now. `visit` sees each reply with its text. */
export function loadLabelledRun(dir: string, visit?: ReplyVisitor): LoadedRun {
  return withDatasetLabels(loadRun(dir, visit));
}

/** Runs on a subset of their alerts. `labels` is a file of labels to use in place of their own. */
export async function loadRuns(
  dirs: readonly string[],
  { labels, ...subset }: Subset & { labels?: string | undefined } = {},
): Promise<LoadedRun[]> {
  const runs = narrow(
    dirs.map((dir) => loadLabelledRun(dir)),
    subset,
  );
  return labels === undefined ? runs : Promise.all(runs.map((run) => relabel(run, labels)));
}
