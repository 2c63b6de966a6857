import { type Dataset, isOfficial } from "@aab/datasets/folder";
import type { RunInfo } from "@aab/runner/folder";

/** What a run keeps about its dataset, so that it can be scored with the dataset gone. */
export function describeDataset(dataset: Dataset): RunInfo["dataset"] {
  const { name, alerts, simulated, labelSource, labelKind, survey } = dataset.info;
  const official = isOfficial(dataset);
  return {
    path: dataset.dir,
    name,
    alerts,
    simulated,
    official,
    labelSource,
    ...(labelKind && { labelKind }),
    ...(survey && { survey }),
  };
}
