import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { counted } from "@aab/core";
import type { Subset } from "@aab/experiments/score";
import type { Command } from "commander";
import { addSubsetFlags, command, repeatable } from "../flags.ts";
import { datasetAt } from "../open-dataset.ts";
import { note, print } from "../terminal/output.ts";

interface Flags extends Subset {
  out: string;
  dataset?: string[];
  json?: boolean;
}

const ofRuns = (target: Command) =>
  target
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

const README = `# AstroAlertBench runs

- \`report/index.html\` shows the results. It opens from disk.
- \`report/data/replies.csv\` has a row for each reply.
- \`runs/\` has every raw reply, and \`datasets/\` the alerts that were asked about.

To check the figures, run \`aab report runs/* --out again\` in this folder. No model is called.
`;

export function bundleCommand(): Command {
  const about = "copy runs, their datasets and their report into one folder to send";
  return ofRuns(command("bundle", about, "aab bundle runs/* --out for-coauthor"))
    .option("--out <dir>", "a new folder", "bundle")
    .action(async (dirs: string[], { out, dataset = [], ...flags }: Flags) => {
      const [{ bundleRuns }, { buildReport }] = await Promise.all([
        import("@aab/experiments/share"),
        import("@aab/report"),
      ]);
      const bundle = bundleRuns(dirs, out, await Promise.all(dataset.map(datasetAt)), (dir, runs) => {
        buildReport({ runs, out: join(dir, "report") });
        writeFileSync(join(dir, "README.md"), README);
      });
      print(flags, bundle, () => [`${counted(bundle.runs.length, "run")} in ${out}`]);
      for (const dir of bundle.withoutDataset)
        note(`The dataset of ${dir} is gone, so it is not in the bundle. Name it with --dataset.`);
    });
}
