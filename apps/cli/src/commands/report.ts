import type { Command } from "commander";
import { command } from "../flags.ts";
import { print } from "../terminal/output.ts";

export function reportCommand(): Command {
  return command("report", "build a static site from run folders", "aab report runs/* --out report")
    .argument("<runs...>", "run folders")
    .option("--out <dir>", "the site's folder", "report")
    .action(async (runs: string[], flags: { out: string; json?: boolean }) => {
      const { buildReport } = await import("@aab/report");
      const report = await buildReport({ runs, out: flags.out });
      print(flags, report, () => [`Report: ${report.index}`]);
    });
}
