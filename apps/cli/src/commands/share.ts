import { counted } from "@aab/core";
import type { Subset } from "@aab/experiments/score";
import type { Command } from "commander";
import { addSubsetFlags, command, repeatable } from "../flags.ts";
import { datasetAt } from "../open-dataset.ts";
import { fail, note, print } from "../terminal/output.ts";
import { limitOldGarbage } from "../v8-flags.ts";
import { VERSION } from "../version.ts";

interface Flags extends Subset {
  out: string;
  dataset?: string[];
  json?: boolean;
}

const ofRuns = (target: Command) =>
  target
    .hook("preAction", limitOldGarbage)
    .argument("<runs...>", "run folders")
    .option("--dataset <dir>", "a dataset that has moved; may be repeated", repeatable);

export function exportCommand(): Command {
  const about = "write one table of runs, with a row for each reply";
  return addSubsetFlags(ofRuns(command("export", about, "aab export runs/* --out replies.csv")))
    .option("--out <csv>", "the table's file", "replies.csv")
    .action(async (dirs: string[], { out, dataset = [], ...flags }: Flags) => {
      const { exportReplies } = await import("@aab/experiments/share");
      const { readSubset } = await import("@aab/experiments/score");
      const result = exportReplies(dirs, out, {
        ...(await readSubset(flags)),
        datasets: await Promise.all(dataset.map(datasetAt)),
      });
      print(flags, result, () => [
        `${counted(result.rows, "row")} in ${out}`,
        ...(result.grades
          ? [`${counted(result.grades.rows, "row")} of judges' grades in ${result.grades.file}`]
          : []),
      ]);
      for (const dir of result.withoutDataset)
        note(`The dataset of ${dir} is gone, so its alerts' fields are empty. Name it with --dataset.`);
    });
}

export function bundleCommand(): Command {
  const about = "copy runs, their datasets and their report into one folder to send";
  return ofRuns(command("bundle", about, "aab bundle runs/* --out for-coauthor"))
    .option("--out <dir>", "a new folder", "bundle")
    .action(async (dirs: string[], { out, dataset = [], ...flags }: Flags) => {
      const { makeBundle } = await import("@aab/report");
      const datasets = await Promise.all(dataset.map(datasetAt));
      const bundle = makeBundle({ runs: dirs, out, datasets, toolVersion: VERSION });
      print(flags, bundle, () => [`${counted(bundle.runs.length, "run")} in ${out}`]);
      for (const dir of bundle.withoutDataset)
        note(`The dataset of ${dir} is gone, so it is not in the bundle. Name it with --dataset.`);
    });
}

const MOST_SHOWN = 20;
const firstOf = (problems: readonly string[]) => [
  ...problems.slice(0, MOST_SHOWN),
  ...(problems.length > MOST_SHOWN ? ["--json lists the rest."] : []),
];

export function verifyCommand(): Command {
  return command(
    "verify",
    "check that a bundle is whole, and that its replies give its report",
    "aab verify for-coauthor",
  )
    .hook("preAction", limitOldGarbage)
    .argument("<bundle>", "a folder from aab bundle")
    .action(async (dir: string, flags: { json?: boolean }) => {
      const { verifyBundle } = await import("@aab/report");
      const result = await verifyBundle(dir, VERSION);
      const { ok, runs, files, compared, madeBy, problems } = result;
      const figures =
        compared === "report"
          ? "The replies give every figure in the report."
          : `The replies give the class and label of every row of the report. To check its pages too, use the version of aab that made it${madeBy ? `, ${madeBy}` : ""}.`;
      const whole = `The prompts and datasets of ${counted(runs, "run")} are whole${files > 0 ? `, and so are all ${counted(files, "file")}` : ", though there is no list of files to check"}.`;
      print(flags, result, () => [ok ? `${whole} ${figures}` : firstOf(problems)]);
      if (!ok) fail(`${dir} has ${counted(problems.length, "problem")}. Ask for it again.`);
    });
}
