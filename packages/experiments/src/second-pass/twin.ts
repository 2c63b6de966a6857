import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { hasBegun, type Run, type RunInfo, readRun } from "@aab/runner";

/** The second pass that a control belongs to, or the control of a second pass, among the runs in these folders. */
export function findTwin(
  folders: readonly string[],
  sourceHash: string,
  pass: RunInfo["variant"]["pass"],
): Run | undefined {
  const dirs = [...new Set(folders)].filter(existsSync).flatMap((folder) =>
    readdirSync(folder)
      .sort()
      .map((name) => join(folder, name)),
  );
  const twins = dirs.flatMap((dir) => {
    try {
      const run = hasBegun(dir) ? readRun(dir) : null;
      return run?.info.sourceHash === sourceHash && run.info.variant.pass === pass ? run : [];
    } catch {
      // A damaged neighbour is no concern of this run.
      return [];
    }
  });
  return twins.sort((a, b) => b.plan.length - a.plan.length)[0];
}
