import { mkdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { errorCode, explainUnwritable } from "./files.ts";
import { makeFolder, removeIfEmpty, writingTo } from "./save.ts";

export const LOCK_FOLDER = ".lock";
const HEARTBEAT_MS = 1000;
const STALE_MS = 5000;
const ignore = () => {};

/** Makes a process a folder's only writer. One that is paused for some seconds may lose the lock to another. */
export interface FolderLock {
  /** Why nothing more may be written, once the lock is lost. */
  fault: string | null;
  /** Throws once the lock is lost. */
  check(): void;
  release(): Promise<void>;
}

/**
 * Makes a folder and takes it, with the lock in its `subfolder`. The lock of a killed process is taken over once
 * its heartbeat has stopped for a few seconds; one that still beats is refused.
 */
export async function lockFolder(dir: string, subfolder = ""): Promise<FolderLock> {
  makeFolder(dir);
  writingTo(dir, () => mkdirSync(join(dir, subfolder), { recursive: true }));
  return take(dir, join(dir, subfolder, LOCK_FOLDER), { waits: false });
}

/** Takes a file for one short write. Its writers take turns. */
export async function lockFile(path: string): Promise<FolderLock> {
  makeFolder(dirname(path));
  return take(path, join(dirname(path), `.${basename(path)}${LOCK_FOLDER}`), { waits: true });
}

async function take(path: string, lockfilePath: string, { waits }: { waits: boolean }): Promise<FolderLock> {
  const { default: lockfile } = await import("proper-lockfile");
  // A file-size limit sends this signal. Node ignores it, but the lock's clean-up would die of it with work unsaved.
  if (!process.listeners("SIGXFSZ").includes(ignore)) process.on("SIGXFSZ", ignore);

  const lastBeat = () => statSync(lockfilePath, { throwIfNoEntry: false })?.mtimeMs;
  const firstBeat = writingTo(path, lastBeat);
  for (let waited = 0; ; waited += 100) {
    try {
      const release = await lockfile.lock(path, {
        lockfilePath,
        realpath: false,
        stale: STALE_MS,
        update: HEARTBEAT_MS,
        onCompromised() {
          lock.fault = `Another aab process took over ${path} while this one was paused.`;
        },
      });
      const lock: FolderLock = {
        fault: null,
        check() {
          if (lock.fault) throw new Error(`${lock.fault} Repeat the command.`);
        },
        // A lock that was lost has nothing to release.
        release: () => release().catch(ignore),
      };
      return lock;
    } catch (error) {
      if (errorCode(error) !== "ELOCKED") throw explainUnwritable(error, path);
      const beat = lastBeat();
      if (!waits && beat !== undefined && beat !== firstBeat)
        throw new Error(`Another aab process is writing ${path}. Wait for it to end, or stop it.`);
      // A lock dated by a clock that runs ahead of ours does not go stale.
      if (waited > 2 * STALE_MS)
        throw new Error(`${path} is locked. If no other aab process is writing it, delete ${lockfilePath}.`);
      await sleep(100);
    }
  }
}

/** Runs a job under a folder's lock. A failure after the lock was lost is put down to that. */
export async function whileLocked<Result>(
  dir: string,
  subfolder: string,
  job: (lock: FolderLock) => Promise<Result>,
): Promise<Result> {
  let lock: FolderLock | undefined;
  try {
    lock = await lockFolder(dir, subfolder);
    return await job(lock);
  } catch (error) {
    lock?.check();
    throw explainUnwritable(error, dir);
  } finally {
    await lock?.release();
    removeIfEmpty(join(dir, subfolder));
  }
}
