import { once } from "node:events";
import type { ServeOptions } from "@aab/scan/server";
import { type Command, InvalidArgumentError } from "commander";
import { command, wholeNumber } from "../flags.ts";
import { addSkyAndKnownFlags } from "../sky-and-known-flags.ts";
import { note, print, withFlags } from "../terminal/output.ts";

function oneFile(path: string, earlier: string | undefined): string {
  if (earlier !== undefined)
    throw new InvalidArgumentError('Choices go into one file. Add others with "Load choices" on the page.');
  return path;
}

export function scanCommand(): Command {
  const scan = command(
    "scan",
    "serve a night's scanning page on this machine, and write each choice into a file",
    "aab scan night",
    "aab scan worker-1 worker-2 --scanned choices.csv --port 8642",
  )
    .argument("<dirs...>", "triage folders, which may be in use")
    .option(
      "--scanned <csv>",
      "the file for everybody's choices (default: choices.csv in the first folder)",
      oneFile,
    )
    .option(
      "--port <n>",
      "the port on 127.0.0.1, or 0 for any (default: 8642, or any if that is taken)",
      wholeNumber(0),
    );
  return addSkyAndKnownFlags(scan, { makesList: false }).action(
    async (dirs: [string, ...string[]], flags: ServeOptions & { json?: boolean }) => {
      const { serve } = await import("@aab/scan/server");
      const { url, choices, close } = await serve(dirs, { ...flags, onNotice: note, reword: withFlags });
      print(flags, { url, choices }, () => [url]);
      note(`Choices go into ${choices}. Ctrl-C stops the page.`);
      await Promise.race(["SIGINT", "SIGTERM"].map((signal) => once(process, signal)));
      await close();
    },
  );
}
