import type { Clustering, Subset } from "@aab/experiments/score";
import type { Command } from "commander";
import { addClusterFlag } from "../cluster-flag.ts";
import { addExpertFlags, type ExpertFlags, expertsIn } from "../expert-flags.ts";
import { addSubsetFlags, command, repeatable } from "../flags.ts";
import { addLabelFlags, type LabelFlags } from "../label-flags.ts";
import { datasetAt } from "../open-dataset.ts";
import { note, print } from "../terminal/output.ts";
import { limitOldGarbage } from "../v8-flags.ts";

interface Flags extends Subset, Clustering, LabelFlags, ExpertFlags {
  out: string;
  dataset?: string[];
  audit?: string[];
  review?: string[];
  json?: boolean;
}

export function reportCommand(): Command {
  const report = command(
    "report",
    "build a static site from run folders",
    "aab report runs/* --out report --audit audit.json",
  );
  addLabelFlags(
    addClusterFlag(addSubsetFlags(report)),
    "score against this table or labelled dataset, beside the runs' own labels",
  )
    .argument("<runs...>", "run folders, and judges' folders")
    .option("--out <dir>", "the site's folder", "report")
    .option("--dataset <dir>", "a dataset that has moved; may be repeated", repeatable)
    .option("--audit <file>", "a file from aab audit --out; may be repeated", repeatable)
    .option("--review <file>", "a file from aab review score --out; may be repeated", repeatable);
  return addExpertFlags(report)
    .hook("preAction", limitOldGarbage)
    .action(async (runs: string[], { out, dataset = [], audit = [], review = [], ...flags }: Flags) => {
      const [{ buildReport }, { readAudit }, { readReview }, { readGivenLabels, readSubset, splitJudges }] =
        await Promise.all([
          import("@aab/report"),
          import("@aab/baselines"),
          import("@aab/review/format"),
          import("@aab/experiments/score"),
        ]);
      const datasets = await Promise.all(dataset.map(datasetAt));
      const report = buildReport({
        runs,
        out,
        datasets,
        cluster: flags.cluster,
        subset: await readSubset(flags),
        labels: await readGivenLabels(splitJudges(runs).runs, { ...flags, datasets, onNotice: note }),
        experts: await expertsIn(flags),
        audits: audit.map(readAudit),
        reviews: review.map(readReview),
      });
      print(flags, report, () => [`Report: ${report.index}`]);
      for (const notice of report.notices) note(notice);
    });
}
