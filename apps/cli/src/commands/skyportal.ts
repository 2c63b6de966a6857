import { counted, someOf } from "@aab/core";
import type { TargetOptions } from "@aab/follow-up";
import type { Sending, TargetOutcome } from "@aab/follow-up/skyportal";
import { tabulate } from "@aab/reporting";
import { type Command, Option } from "commander";
import { command, repeatable } from "../flags.ts";
import { addScannedFlags, targetsAt } from "../scanned-flags.ts";
import { fail, note, print } from "../terminal/output.ts";

interface Flags extends TargetOptions {
  url: string;
  group: string[];
  instrument?: string[];
  all?: boolean;
  dryRun?: boolean;
  json?: boolean;
}

function summaryOf({ portal, groups, targets, setsOff }: Sending): string[] {
  const where = `to ${groups.join(", ")} at ${portal}`;
  if (setsOff)
    return [
      `Would save ${counted(targets.length, "target")} ${where}. Nothing was sent, and the portal was not asked what it has.`,
      setsOff,
    ];
  const sent = targets.filter(({ status }) => status === "sent");
  const already = sent.filter(({ savedTo }) => savedTo?.length === 0).length;
  const unsaved = targets.flatMap(({ oid, unsavedFrom = [] }) =>
    unsavedFrom.length > 0 ? `${oid} (${unsavedFrom.join(", ")})` : [],
  );
  return [
    `Saved ${counted(sent.length - already, "target")} ${where}.`,
    already > 0 && `Already saved, and brought up to date: ${counted(already, "target")}.`,
    unsaved.length > 0 &&
      `Left as somebody unsaved them: ${someOf(unsaved, 20)}. To bring one back, save it on its page in the portal.`,
    sent.some(({ comments }) => comments > 0) && 'The portal shows the comments once "Include bots" is on.',
  ].filter((line) => line !== false);
}

async function act(dir: string, flags: Flags): Promise<void> {
  const { sendToSkyPortal, TOKEN_VARIABLE } = await import("@aab/follow-up/skyportal");
  const sending = await sendToSkyPortal(await targetsAt(dir, flags), {
    ...flags,
    token: process.env[TOKEN_VARIABLE],
    onTarget: ({ oid, sentAs, status, problem }) =>
      note(`${oid}${sentAs ? `, which the portal has as ${sentAs}` : ""}: ${problem ?? status}`),
    onWait: (reason, ms) => note(`Waiting ${Math.ceil(ms / 1000)} s: ${reason}`),
  });
  const { targets, leftOut, dryRun, withoutInstrument = [] } = sending;
  for (const survey of withoutInstrument)
    note(
      `${survey}'s points were left out, since no instrument was found for them. Name one with --instrument.`,
    );
  if (leftOut.length > 0)
    note(`Left out, since they were saved on an earlier night's list: ${someOf(leftOut)}.`);
  const table = tabulate({ id: "skyportal", title: "Targets" }, targets, [
    { heading: "Object", cell: ({ oid }) => oid },
    { heading: "Status", cell: ({ status }) => status },
    ...(["Points", "Thumbnails", "Comments"] as const).map((heading) => ({
      heading,
      cell(target: TargetOutcome) {
        const value = target[heading.toLowerCase() as Lowercase<typeof heading>];
        return target.status === "sent" || dryRun ? { text: String(value), value } : "";
      },
    })),
  ]);
  print(flags, sending, () => [...(targets.length > 0 ? [table] : []), summaryOf(sending)]);
  const undone = targets.filter(({ status }) => status === "failed" || status === "not sent");
  const remedy = undone.some(({ refused }) => refused)
    ? "The portal refused, and will again until the cause above is mended."
    : "Repeat the command to send the rest.";
  if (undone.length > 0) fail(`${counted(undone.length, "target")} did not arrive whole. ${remedy}`);
}

export function skyportalCommand(): Command {
  const skyportal = command(
    "skyportal",
    "save a night's targets to SkyPortal or Fritz, with the token in SKYPORTAL_TOKEN",
    "aab skyportal night --scanned choices.csv --url https://fritz.science --group 41 --dry-run",
  );
  return addScannedFlags(skyportal, "needed, unless you give --all")
    .addOption(new Option("--all", "send the whole list, though nobody has scanned it").conflicts("scanned"))
    .requiredOption("--url <address>", "the portal's address")
    .requiredOption(
      "--group <name>",
      "a group's name or ID, to save to and share with; may be repeated",
      repeatable,
    )
    .option(
      "--instrument <name>",
      "the instrument's name or ID, for photometry; may be repeated (default: ZTF or LSST)",
      repeatable,
    )
    .option("--dry-run", "show what would be sent and what that can set off, and call nothing")
    .action(act);
}
