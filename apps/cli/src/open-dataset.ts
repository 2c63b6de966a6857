import type { Dataset } from "@aab/datasets/folder";
import { withBar } from "./commands/dataset/building.ts";
import { note } from "./terminal/output.ts";

export async function pullOfficial(options: { out?: string; hubUrl?: string } = {}): Promise<Dataset> {
  const [datasets, { isOfficial }] = await Promise.all([
    import("@aab/experiments/dataset"),
    import("@aab/datasets/folder"),
  ]);
  const dataset = await withBar("pulling", (hooks) => datasets.pullOfficial({ ...options, ...hooks }));
  if (!isOfficial(dataset))
    note(`${dataset.dir} is not the paper's 1,500 alerts, so published results will not be shown beside it.`);
  return dataset;
}

export async function datasetAt(name: string): Promise<Dataset> {
  return (await import("@aab/experiments/dataset")).datasetNamed(name, pullOfficial);
}
