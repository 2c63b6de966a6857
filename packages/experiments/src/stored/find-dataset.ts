import { type Dataset, isDataset, openDataset } from "@aab/datasets/folder";
import { pathInRun, type Run } from "@aab/runner/folder";

/** The dataset that a run was asked about: one of those given, or the one at the path it recorded. With `orNull`, a damaged one counts as gone. */
export function findDataset(
  { dir, info }: Pick<Run, "dir" | "info">,
  given: readonly Dataset[] = [],
  { orNull = false } = {},
): Dataset | null {
  const matches = (dataset: Dataset) => dataset.info.inputsHash === info.inputsHash;
  const path = pathInRun(dir, info.dataset.path);
  try {
    return given.find(matches) ?? (isDataset(path) ? [openDataset(path)].find(matches) : null) ?? null;
  } catch (error) {
    if (orNull) return null;
    throw error;
  }
}
