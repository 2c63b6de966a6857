import { join } from "node:path";
import { DownloadError, Downloader, type DownloaderOptions } from "@aab/download";
import {
  type BuildOptions,
  buildDataset,
  type DatasetBuilder,
  type DatasetDescription,
} from "../folder/builder.ts";
import { WORK_FOLDER } from "../folder/format.ts";
import type { Dataset } from "../folder/open.ts";

export type RemoteOptions = BuildOptions & Omit<DownloaderOptions, "cacheDir">;

/** Builds a dataset from downloads that are kept until it is whole, so that running the job again resumes it. */
export function buildFromDownloads(
  options: RemoteOptions,
  fill: (builder: DatasetBuilder, downloader: Downloader, workDir: string) => Promise<DatasetDescription>,
): Promise<Dataset> {
  const workDir = join(options.out, WORK_FOLDER);
  return buildDataset(options.out, async (builder) => {
    const downloader = new Downloader({ ...options, cacheDir: join(workDir, "downloads") });
    try {
      return await fill(builder, downloader, workDir);
    } catch (error) {
      if (!(error instanceof DownloadError)) throw error;
      throw new Error(
        `${error.message}. Check the address and the network, then run the same command again; finished downloads are kept.`,
      );
    } finally {
      await downloader.close();
    }
  });
}
