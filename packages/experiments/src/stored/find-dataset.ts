import { realpathSync } from "node:fs";
import { type Dataset, isDataset, openDataset } from "@aab/datasets/folder";
import { pathInRun, type Run } from "@aab/runner/folder";

/** Opens each folder once, so that the runs of one dataset share it. */
export function datasetOpener(opened: readonly Dataset[] = []): typeof openDataset {
  const byFolder = new Map(opened.map((dataset) => [realpathSync(dataset.dir), dataset]));
  return (dir) => {
    const dataset = byFolder.get(dir) ?? openDataset(dir);
    byFolder.set(dir, dataset);
    return dataset;
  };
}

/** The dataset that a run was asked about: one of those given, or the one at the path it recorded. With `orNull`, a damaged one counts as gone. */
export function findDataset(
  { dir, info }: Pick<Run, "dir" | "info">,
  given: readonly Dataset[] = [],
  { orNull = false, open = openDataset } = {},
): Dataset | null {
  const matches = (dataset: Dataset) => dataset.info.inputsHash === info.inputsHash;
  const path = pathInRun(dir, info.dataset.path);
  try {
    return given.find(matches) ?? (isDataset(path) ? [open(path)].find(matches) : null) ?? null;
  } catch (error) {
    if (orNull) return null;
    throw error;
  }
}
