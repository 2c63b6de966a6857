import { mkdirSync, rmdirSync } from "node:fs";
import { join } from "node:path";
import { LOCK_FOLDER, lockFolder } from "@aab/files";
import { WORK_FOLDER } from "./format.ts";

export function removeIfEmpty(dir: string): void {
  try {
    rmdirSync(dir);
  } catch {
    // It holds something.
  }
}

/** Runs a job as a dataset's only writer. A process that is paused for some seconds may lose the lock to another. */
export async function whileLocked<Result>(
  dir: string,
  job: (isLost: () => boolean) => Promise<Result>,
): Promise<Result> {
  const work = join(dir, WORK_FOLDER);
  mkdirSync(work, { recursive: true });
  let isLost = false;
  let release: (() => Promise<void>) | undefined;
  try {
    const onLost = () => {
      isLost = true;
    };
    release = await lockFolder(dir, onLost, join(work, LOCK_FOLDER));
    return await job(() => isLost);
  } catch (error) {
    if (!isLost) throw error;
    throw new Error(`Another aab process took over ${dir} while this one was paused. Repeat the command.`);
  } finally {
    await release?.();
    removeIfEmpty(work);
  }
}
