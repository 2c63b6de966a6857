import { type Dataset, isDataset, openDataset } from "@aab/datasets/folder";
import type { pullDataset } from "@aab/datasets/remote";
import { OFFICIAL_FOLDER, OFFICIAL_WORD } from "./options.ts";

type PullOptions = Parameters<typeof pullDataset>[0];

/** `hubUrl` defaults to HF_ENDPOINT, or the Hub. */
export async function pullOfficial({
  out = OFFICIAL_FOLDER,
  ...options
}: Partial<PullOptions> = {}): Promise<Dataset> {
  const { pullDataset } = await import("@aab/datasets/remote");
  return pullDataset({ hubUrl: process.env.HF_ENDPOINT || undefined, out, ...options });
}

/** A dataset folder, or by its word the official set, which is downloaded the first time. */
export async function datasetNamed(
  name: string,
  pull: () => Promise<Dataset> = pullOfficial,
): Promise<Dataset> {
  return name === OFFICIAL_WORD && !isDataset(name) ? pull() : openDataset(name);
}
