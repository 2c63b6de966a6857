import { counted, someOf } from "@aab/core";
import { tabulate } from "@aab/reporting";
import type { Command } from "commander";
import { command, repeatable } from "../flags.ts";
import { addScannedFlags, type ScannedFlags, targetsAt } from "../scanned-flags.ts";
import { fail, note, print } from "../terminal/output.ts";

interface Flags extends ScannedFlags {
  url: string;
  group: string[];
  instrument?: string[];
  dryRun?: boolean;
  json?: boolean;
}

async function act(dir: string, flags: Flags): Promise<void> {
  const { sendToSkyPortal, TOKEN_VARIABLE } = await import("@aab/triage/skyportal");
  const sending = await sendToSkyPortal(await targetsAt(dir, flags), {
    ...flags,
    token: process.env[TOKEN_VARIABLE],
    onTarget: ({ oid, status, problem }) => note(`${oid}: ${problem ?? status}`),
    onWait: (reason, ms) => note(`Waiting ${Math.ceil(ms / 1000)} s: ${reason}`),
  });
  const { portal, groups, targets, leftOut, dryRun } = sending;
  if (leftOut.length > 0)
    note(`Left out, since they were saved on an earlier night's list: ${someOf(leftOut)}.`);
  const done = targets.filter(({ status }) => status === (dryRun ? "planned" : "sent")).length;
  const what = `${counted(done, "target")} to ${groups.join(", ")} at ${portal}`;
  const table = tabulate({ id: "skyportal", title: "Targets" }, targets, [
    { heading: "Object", cell: ({ oid }) => oid },
    { heading: "Status", cell: ({ status }) => status },
    ...(["Points", "Thumbnails", "Comments"] as const).map((heading) => ({
      heading,
      cell(target: (typeof targets)[number]) {
        const value = target[heading.toLowerCase() as Lowercase<typeof heading>];
        return target.status === "sent" || dryRun ? { text: String(value), value } : "";
      },
    })),
  ]);
  print(flags, sending, () => [
    ...(targets.length > 0 ? [table] : []),
    dryRun
      ? `Would save ${what}. Nothing was sent, and the portal was not asked about the groups.`
      : `Saved ${what}.`,
  ]);
  if (done < targets.length)
    fail(
      `${counted(targets.length - done, "target")} did not arrive whole. It is safe to repeat the command.`,
    );
}

export function skyportalCommand(): Command {
  const skyportal = command(
    "skyportal",
    "save a night's targets to SkyPortal or Fritz, with the token in SKYPORTAL_TOKEN",
    "aab skyportal night --scanned choices.csv --url https://fritz.science --group 41 --dry-run",
  );
  return addScannedFlags(skyportal)
    .requiredOption("--url <address>", "the portal's address")
    .requiredOption(
      "--group <name>",
      "a group's name or ID, to save to and share with; may be repeated",
      repeatable,
    )
    .option(
      "--instrument <name>",
      "the instrument's name or ID, for photometry (default: ZTF or LSST)",
      repeatable,
    )
    .option("--dry-run", "show what would be sent, and call nothing")
    .action(act);
}
