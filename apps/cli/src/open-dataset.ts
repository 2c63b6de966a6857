import { existsSync } from "node:fs";
import type { Dataset } from "@aab/datasets/folder";
import { withBar } from "./commands/dataset/building.ts";
import { note } from "./terminal/output.ts";

/** Stands for the official set wherever a dataset folder is asked for. */
export const OFFICIAL_WORD = "astroalertbench";
export const OFFICIAL_FOLDER = `datasets/${OFFICIAL_WORD}`;

export async function pullOfficial(options: { out: string; hubUrl?: string }): Promise<Dataset> {
  const { pullDataset } = await import("@aab/datasets/remote");
  const { isOfficial } = await import("@aab/datasets/folder");
  const dataset = await withBar("pulling", (hooks) =>
    pullDataset({ hubUrl: process.env.HF_ENDPOINT || undefined, ...options, ...hooks }),
  );
  if (!isOfficial(dataset))
    note(`${dataset.dir} is not the paper's 1,500 alerts, so published results will not be shown beside it.`);
  return dataset;
}

export async function datasetAt(dir: string): Promise<Dataset> {
  if (dir === OFFICIAL_WORD && !existsSync(`${dir}/dataset.json`))
    return pullOfficial({ out: OFFICIAL_FOLDER });
  return (await import("@aab/datasets/folder")).openDataset(dir);
}
