import { counted } from "@aab/core";
import type { TargetOptions } from "@aab/follow-up";
import { FORMAT_NAMES, type FormatName } from "@aab/follow-up/format-names";
import { type Command, Option } from "commander";
import { command } from "../flags.ts";
import { addScannedFlags, targetsAt } from "../scanned-flags.ts";
import { note, print, printText } from "../terminal/output.ts";

interface Flags extends TargetOptions {
  format: FormatName;
  out?: string;
  json?: boolean;
}

async function act(dir: string, flags: Flags): Promise<void> {
  const { formatTargets, saveTargets } = await import("@aab/follow-up");
  const { format, out, json } = flags;
  const selection = await targetsAt(dir, flags);
  const { noticesOnTargets } = await import("@aab/follow-up/formats");
  const notices = noticesOnTargets(selection, format);
  notices.forEach(note);
  if (out !== undefined) saveTargets(out, selection, format);
  else if (!json) return printText(formatTargets(selection, format));
  const targets = selection.targets.map(({ oid, candid, ra, dec, simulated, listed, classifiedAs }) => ({
    oid,
    ids: listed?.ids ?? [oid],
    candid,
    ra,
    dec,
    simulated,
    classifiedAs,
    listed: listed !== null,
  }));
  const where = out === undefined ? { text: formatTargets(selection, format) } : { out };
  print(flags, { format, targets, unplaced: selection.unplaced, notices, ...where }, () => [
    `Wrote ${counted(targets.length, "target")} to ${out}.`,
  ]);
}

export function targetsCommand(): Command {
  const targets = command(
    "targets",
    "write a night's targets as a table, a starlist or drafted follow-up requests",
    "aab targets night --scanned choices.csv --format keck --out starlist.txt",
  );
  return addScannedFlags(targets, "default: the whole list")
    .addOption(new Option("--format <name>", "what to write").choices(FORMAT_NAMES).default("csv"))
    .option("--out <file>", "write to this file (default: print)")
    .action(act);
}
