import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { isRun, type Run, readRun } from "@aab/runner/folder";

/** The runs that lie directly in these folders. A damaged one is passed over. */
export function runsIn(folders: readonly string[]): Run[] {
  const dirs = [...new Set(folders)]
    .filter((folder) => existsSync(`${folder}/.`))
    .flatMap((folder) =>
      readdirSync(folder)
        .sort()
        .map((name) => join(folder, name)),
    );
  return dirs.flatMap((dir) => {
    try {
      return isRun(dir) ? readRun(dir) : [];
    } catch {
      return [];
    }
  });
}
