import { type Dataset, isDataset, openDataset } from "@aab/datasets/folder";
import { OFFICIAL_FOLDER, OFFICIAL_WORD } from "./options.ts";

export interface PullHooks {
  onProgress?(done: number, total: number): void;
  onWait?(reason: string, waitMs: number): void;
}

export interface PullOfficialOptions extends PullHooks {
  out?: string | undefined;
  name?: string | undefined;
  revision?: string | undefined;
  /** Defaults to HF_ENDPOINT, or the Hub. */
  hubUrl?: string | undefined;
}

export async function pullOfficial({
  out = OFFICIAL_FOLDER,
  ...options
}: PullOfficialOptions = {}): Promise<Dataset> {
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
