import { counted, someOf } from "@aab/core";
import type { TargetOptions } from "@aab/follow-up";
import type { Selection } from "@aab/follow-up/formats";
import type { Command } from "commander";
import { repeatable } from "./flags.ts";
import { fail, note } from "./terminal/output.ts";

export function addScannedFlags(target: Command, without: string): Command {
  return target
    .argument("<dir>", "a folder from aab triage or aab shortlist")
    .option(
      "--scanned <file>",
      `only the targets saved in this choices file; may be repeated (${without})`,
      repeatable,
    )
    .option("--new-only", "leave out what was saved on earlier nights");
}

/** Opens the targets, and says which saved ones are not on the list. */
export async function targetsAt(dir: string, flags: TargetOptions): Promise<Selection> {
  if (flags.newOnly && !flags.scanned)
    throw new Error("--new-only needs a choices file. Give one with --scanned.");
  const { openTargets } = await import("@aab/follow-up");
  const selection = await openTargets(dir, flags);
  const { targets, unplaced } = selection;
  const offList = targets.filter(({ listed }) => !listed).map(({ oid }) => oid);
  if (offList.length > 0)
    note(
      `Not among this folder's candidates, and so known only from the choices file: ${counted(offList.length, "saved target")} (${someOf(offList)}).`,
    );
  const { disagreementNotice } = await import("@aab/triage/choices");
  const disagreements = disagreementNotice(targets.flatMap(({ choice }) => choice ?? []));
  if (disagreements) note(disagreements);
  if (unplaced.length > 0)
    fail(
      `Left out, since neither the list nor the choices file has a position: ${someOf(unplaced, 20)}. Add their ra and dec to the file.`,
    );
  else if (targets.length === 0) note(flags.scanned ? "No target is saved." : "The list is empty.");
  return selection;
}
