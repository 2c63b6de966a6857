import { join } from "node:path";
import { someOf } from "@aab/core";
import { ALERCE_LABELS, isOfficial, OFFICIAL_NAME, OFFICIAL_REPO as REPO } from "../folder/official.ts";
import { type Dataset, isDataset, openDataset } from "../folder/open.ts";
import { findManifest, MANIFEST_NAME } from "./find-manifest.ts";
import { type HubFile, HubRepository } from "./hub.ts";
import { buildFromDownloads, type RemoteOptions } from "./with-downloads.ts";

export const PINNED_REVISION = "a77529de7badb1dc8fb54132df43716eeb15664b";
const MONTAGE = /(?:^|\/)stamps_llm_updated\/[^/]+\/([^/]+)\/montage\.png$/;

export interface PullOptions extends RemoteOptions {
  revision?: string | undefined;
  hubUrl?: string | undefined;
}

/** The official set, with its montages byte for byte. A folder that already holds it is used as it is. */
export async function pullDataset(options: PullOptions): Promise<Dataset> {
  const { revision = PINNED_REVISION, hubUrl = "https://huggingface.co" } = options;
  const present = isDataset(options.out) ? openDataset(options.out) : null;
  if (present && isUsable(present, revision)) return present;

  return buildFromDownloads({ concurrency: 8, ...options }, async (builder, downloader, workDir) => {
    const hub = new HubRepository(downloader, hubUrl, REPO);
    const commit = await hub.commitOf(revision);
    const files = (await hub.files(commit)).sort((a, b) => a.path.length - b.path.length);
    const manifest = await findManifest(
      files,
      (file) => hub.download(commit, file),
      join(workDir, MANIFEST_NAME),
    );
    if (!manifest)
      throw new Error(
        `${REPO} has no ${MANIFEST_NAME} at ${commit}, by that name or any other. Try another \`revision\`.`,
      );

    const montages = Map.groupBy(files, ({ path }) => MONTAGE.exec(path)?.[1]);
    const alerts = manifest.rows.map((row) => {
      if ("problem" in row) throw new Error(`${row.where}: ${row.problem}`);
      const copies = montages.get(row.alert.oid) ?? [];
      return {
        alert: row.alert,
        file: copies.find(({ path }) => path.includes(`/${row.alert.label}/`)) ?? copies[0],
      };
    });
    const missing = alerts.filter(({ file }) => !file).map(({ alert }) => alert.oid);
    if (missing.length > 0)
      throw new Error(
        `${REPO} has no montage for ${someOf(missing)} at ${commit}. Try another \`revision\`.`,
      );

    await Promise.all(
      alerts.map(async ({ alert, file }) => {
        await builder.add({ ...alert, montage: await hub.download(commit, file as HubFile) });
        options.onProgress?.(builder.size, alerts.length);
      }),
    );
    const source = { kind: "hub", repo: REPO, revision, commit };
    return {
      name: options.name ?? OFFICIAL_NAME,
      source,
      simulated: false,
      labelSource: ALERCE_LABELS,
      labelKind: "classifier",
    };
  });
}

function isUsable(dataset: Dataset, revision: string): boolean {
  const isWanted =
    dataset.info.source.revision === revision || (revision === PINNED_REVISION && isOfficial(dataset));
  // A damaged copy is pulled again.
  return isWanted && dataset.alerts.every(({ montage }) => montage !== null) && dataset.isIntact();
}
