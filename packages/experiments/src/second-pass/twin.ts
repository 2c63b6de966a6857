import { hasBegun, type Run, type RunInfo } from "@aab/runner";
import { runsIn } from "../stored/runs-in.ts";

/** The second pass that a control belongs to, or the control of a second pass, among the runs in these folders. */
export function findTwin(
  folders: readonly string[],
  sourceHash: string,
  pass: RunInfo["variant"]["pass"],
): Run | undefined {
  const twins = runsIn(folders).filter(
    ({ dir, info }) => info.sourceHash === sourceHash && info.variant.pass === pass && hasBegun(dir),
  );
  return twins.sort((a, b) => b.plan.length - a.plan.length)[0];
}
