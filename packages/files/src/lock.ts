import { statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { errorCode } from "./files.ts";

export const LOCK_FOLDER = ".lock";
const HEARTBEAT_MS = 1000;
const STALE_MS = 5000;
const ignore = () => {};

/**
 * Takes a folder for this process, and returns the way to release it. The lock of a killed process
 * is taken over once its heartbeat has stopped for a few seconds; one that still beats is refused.
 */
export async function lockFolder(
  dir: string,
  onLost: () => void,
  lockfilePath = join(dir, LOCK_FOLDER),
): Promise<() => Promise<void>> {
  const { default: lockfile } = await import("proper-lockfile");

  // A file-size limit sends this signal. Node ignores it, but the lock's clean-up would die of it with work unsaved.
  if (!process.listeners("SIGXFSZ").includes(ignore)) process.on("SIGXFSZ", ignore);
  const lastBeat = () => statSync(lockfilePath, { throwIfNoEntry: false })?.mtimeMs;
  const firstBeat = lastBeat();
  for (let waited = 0; ; waited += 100) {
    try {
      const release = await lockfile.lock(dir, {
        lockfilePath,
        stale: STALE_MS,
        update: HEARTBEAT_MS,
        onCompromised: onLost,
      });
      // A lock that was lost has nothing to release.
      return () => release().catch(() => {});
    } catch (error) {
      if (errorCode(error) !== "ELOCKED") throw error;
      const beat = lastBeat();
      if (beat !== undefined && beat !== firstBeat)
        throw new Error(`Another aab process is writing ${dir}. Wait for it to end, or stop it.`);
      // A lock dated by a clock that runs ahead of ours does not go stale.
      if (waited > 2 * STALE_MS)
        throw new Error(`${dir} is locked. If no other aab process is writing it, delete ${lockfilePath}.`);
      await sleep(100);
    }
  }
}
