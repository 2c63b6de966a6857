import type { Dataset } from "@aab/datasets/folder";
import type { RunInfo } from "@aab/runner/folder";

/** What a run keeps about its dataset, so that it can be scored with the dataset gone. */
export function describeDataset({ dir, info }: Dataset): RunInfo["dataset"] {
  const { name, alerts, simulated, labelSource } = info;
  return { path: dir, name, alerts, simulated, official: false, labelSource };
}
