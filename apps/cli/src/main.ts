import { messageOf } from "@aab/core";
import { Command } from "commander";
import { auditCommand } from "./commands/audit.ts";
import { benchCommand } from "./commands/bench.ts";
import { compareCommand } from "./commands/compare.ts";
import { datasetCommand } from "./commands/dataset/index.ts";
import { importCommand } from "./commands/import.ts";
import { judgeCommand } from "./commands/judge.ts";
import { modelsCommand } from "./commands/models.ts";
import { publishedCommand } from "./commands/published.ts";
import { replayCommand } from "./commands/replay.ts";
import { reportCommand } from "./commands/report.ts";
import { reviewCommand } from "./commands/review.ts";
import { runCommand } from "./commands/run.ts";
import { scanCommand } from "./commands/scan.ts";
import { scoreCommand } from "./commands/score.ts";
import { secondPassCommand } from "./commands/second-pass.ts";
import { bundleCommand, exportCommand, verifyCommand } from "./commands/share.ts";
import { skyportalCommand } from "./commands/skyportal.ts";
import { targetsCommand } from "./commands/targets.ts";
import { trainCommand } from "./commands/train.ts";
import { shortlistCommand, triageCommand, whyCommand } from "./commands/triage.ts";
import { withExample } from "./help.ts";
import { fail, guardOutput } from "./terminal/output.ts";
import { hideStrayValues } from "./terminal/usage-errors.ts";
import { limitYoungGarbage } from "./v8-flags.ts";
import { VERSION } from "./version.ts";

const JOBS = {
  "Test a model:": [benchCommand, runCommand, scoreCommand, compareCommand, reportCommand],
  "Prepare its alerts:": [datasetCommand, auditCommand],
  "Examine its reasoning:": [secondPassCommand, judgeCommand, reviewCommand],
  "Share results:": [exportCommand, importCommand, bundleCommand, verifyCommand],
  "Pick tonight's targets:": [
    triageCommand,
    scanCommand,
    targetsCommand,
    skyportalCommand,
    shortlistCommand,
    whyCommand,
    trainCommand,
    replayCommand,
  ],
  "Look up:": [modelsCommand, publishedCommand],
};

export function createProgram(): Command {
  const program = withExample(new Command("aab"), "aab bench", "aab triage simulated --out night")
    .description("AstroAlertBench: test models on ZTF and Rubin alerts, and pick a night's targets")
    .version(VERSION);
  for (const [job, commands] of Object.entries(JOBS))
    for (const command of commands) program.commandsGroup(job).addCommand(command());
  return program.helpCommand("help [command]", "show a command's flags and examples");
}

export async function main(argv: string[]): Promise<void> {
  const program = createProgram();
  guardOutput(program, argv.slice(2));
  hideStrayValues(program);
  // A reader that goes away, such as `head`, must not end a run with requests in flight.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  program.hook("preAction", limitYoungGarbage);
  try {
    await program.parseAsync(argv);
  } catch (error) {
    fail(process.env.AAB_DEBUG && error instanceof Error ? String(error.stack) : messageOf(error));
  }
  // A custom provider may have left a timer or a socket open.
  process.stderr.write("", () => process.stdout.write("", () => process.exit()));
}
