import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { lockFolder, writeJson, writingTo } from "@aab/files";
import { INFO_FILE } from "./folder/format.ts";
import { nightOf } from "./folder/night.ts";
import { existingInfo, pathFrom, workersOf } from "./folder/read-folder.ts";
import { writeFates } from "./list/fates.ts";
import { type Listing, publish } from "./list/publish.ts";
import { openViewIn } from "./list/remembered.ts";
import type { ListOptions } from "./list/view.ts";
import { TRIAGE_FORMAT_VERSION } from "./shortlist.ts";

/** Merges and ranks triage folders again, calling nothing. They may be in use. With one folder, `out` may be that folder. */
export async function shortlist({
  dirs,
  out,
  ...options
}: ListOptions & { dirs: readonly string[]; out: string }): Promise<Listing> {
  const folders = workersOf(dirs);
  const isOwn =
    existsSync(out) &&
    folders.length === 1 &&
    folders.every(({ dir }) => realpathSync(dir) === realpathSync(out));
  const before = existingInfo(out);
  if (before && !before.merges && !isOwn)
    throw new Error(
      `${out} holds alerts of its own, which a merged list would replace. Choose another folder with \`out\`.`,
    );
  const { view, toRemember } = await openViewIn(out, options, dirs);
  // A merge is counted first, so that a refusal leaves no folder. One's own is counted under its lock.
  const merged = isOwn ? undefined : nightOf(folders);
  const lock = await lockFolder(out);
  try {
    const night = merged ?? nightOf(workersOf([out]));
    const writeInfo = (info: object) =>
      writingTo(out, () =>
        writeJson(join(out, INFO_FILE), {
          ...info,
          formatVersion: TRIAGE_FORMAT_VERSION,
          ...toRemember(),
        }),
      );
    const [lost] = night.lost.values();
    if (merged) {
      const merges = folders.map(({ dir }) => pathFrom(out, dir));
      writeInfo({ screening: night.screening, merges });
    } else {
      // Damaged lines are about to go, and then only the census can tell of them.
      const { alerts, sum } = night.tally.census;
      writeInfo({ ...existingInfo(out), ...(lost && { decided: { alerts: alerts + lost, sum } }) });
    }
    return await publish(out, night, view, (fates) => {
      lock.check();
      writeFates(out, night, fates, !isOwn);
    });
  } finally {
    await lock.release();
  }
}
