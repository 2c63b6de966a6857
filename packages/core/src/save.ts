// Writing what a user asked for, so that a failure says why and leaves nothing in the way of another try.
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { errorCode, explainUnwritable, readText, writeWhole } from "./files.ts";

const DRAFT_PREFIX = ".unfinished-";

/** Runs `write`, and explains a failure that is the fault of the place. */
export function writingTo<Result>(path: string, write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    throw explainUnwritable(error, path);
  }
}

/** Makes a folder and its parents. Returns the topmost that it made, if any. */
export function makeFolder(dir: string): string | undefined {
  try {
    return mkdirSync(dir, { recursive: true });
  } catch (error) {
    if (errorCode(error) === "EEXIST")
      throw new Error(`${dir} is a file, where a folder is needed. Move it, or choose another place.`);
    if (errorCode(error) === "ENOENT")
      throw new Error(`${dir} cannot be made: its path leads nowhere. Choose another place.`);
    throw explainUnwritable(error, dir);
  }
}

/**
 * Writes a file whole or not at all, with any folder that it needs. `checkOld` is given the text of a
 * file that would be replaced, and throws to keep it.
 */
export function saveFile(path: string, data: string | Uint8Array, checkOld?: (text: string) => void): void {
  makeFolder(dirname(path));
  writingTo(path, () => {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old?.isDirectory() || path.endsWith("/")) throw new Error(`${path} is a folder. Name a file.`);
    if (!old) return writeWhole(path, data);
    // A pipe or a device is written to, never replaced.
    if (!old.isFile()) return writeFileSync(path, data);
    if (old.size > 0) checkOld?.(readText(path));
    accessSync(path, constants.W_OK);
    writeWhole(realpathSync(path), data);
  });
}

/** Fills a new or empty folder with all that `fill` puts in a draft, or with nothing. */
export function saveFolder<Result>(dir: string, fill: (draft: string) => Result): Result {
  const made = makeFolder(dir);
  return writingTo(dir, () => {
    const present = readdirSync(dir).filter((name) => name !== ".DS_Store");
    if (present.some((name) => !name.startsWith(DRAFT_PREFIX)))
      throw new Error(`${dir} is not empty. Choose a new or empty folder with \`out\`.`);
    const remove = (path: string) => rmSync(path, { recursive: true, force: true });
    // What a killed process left.
    for (const name of present) remove(join(dir, name));

    // Inside the folder, which may be the only place on its disk that can be written to.
    const draft = mkdtempSync(join(dir, DRAFT_PREFIX));
    const moved: string[] = [];
    try {
      const result = fill(draft);
      for (const name of readdirSync(draft)) {
        renameSync(join(draft, name), join(dir, name));
        moved.push(join(dir, name));
      }
      return result;
    } catch (error) {
      moved.forEach(remove);
      throw error;
    } finally {
      remove(draft);
      if (made && existsSync(dir) && readdirSync(dir).length === 0) remove(dir);
    }
  });
}
