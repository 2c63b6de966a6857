import { type Dataset, isDataset, openDataset } from "@aab/datasets/folder";
import { pathInRun, type Run } from "@aab/runner/folder";

/** The dataset that a run was asked about: one of those given, or the one at the path it recorded. */
export function findDataset(
  { dir, info }: Pick<Run, "dir" | "info">,
  given: readonly Dataset[] = [],
): Dataset | null {
  const matches = (dataset: Dataset) => dataset.info.inputsHash === info.inputsHash;
  const path = pathInRun(dir, info.dataset.path);
  return given.find(matches) ?? (isDataset(path) ? [openDataset(path)].find(matches) : null) ?? null;
}
