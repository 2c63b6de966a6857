import { counted } from "@aab/core";
import { Command, Option } from "commander";
import { addAnswerFileFlags } from "../expert-flags.ts";
import { addSampleFlags, command, repeatable, type SampleFlags } from "../flags.ts";
import { withExample } from "../help.ts";
import { datasetAt } from "../open-dataset.ts";
import { labelsLine } from "../terminal/labels-line.ts";
import { print, warn } from "../terminal/output.ts";

interface ExportFlags extends SampleFlags {
  dataset: string;
  out: string;
  format: "html" | "zooniverse";
  run?: string[];
  showLabels?: boolean;
  json?: boolean;
}

function exportCommand(): Command {
  const exporter = command(
    "export",
    "send alerts (15 by default) to be classified, or their rationales to be graded",
    "aab review export --dataset datasets/mine --per-class 3 --out review.html",
    "aab review export --dataset datasets/mine --run runs/first --run runs/second --count 5 --out grading.html",
  )
    .requiredOption("--dataset <dir>", "a dataset with images")
    .requiredOption("--out <path>", "the HTML file, or the subject set's folder")
    .addOption(
      new Option("--format <name>", "one offline page, or a Zooniverse subject set")
        .choices(["html", "zooniverse"])
        .default("html"),
    )
    .option(
      "--run <dir>",
      "have this run's rationales graded, under a hidden name; may be repeated",
      repeatable,
    )
    .option("--show-labels", "tell graders each alert's true class, as the paper did");
  return addSampleFlags(exporter).action(async (flags: ExportFlags) => {
    const [{ exportPage, exportZooniverse, select }, { loadFirstAnswers }, { conversationsOf }] =
      await Promise.all([
        import("@aab/review"),
        import("@aab/experiments/score"),
        import("@aab/experiments/run"),
      ]);
    const dataset = await datasetAt(flags.dataset);
    const runs = loadFirstAnswers(flags.run ?? []).map((answers) => {
      const conversation = conversationsOf(answers.run, dataset);
      return { ...answers, conversationOf: (id: string) => conversation(id, answers.stepsOf(id)) };
    });
    const selection = await select(dataset, { ...flags, runs });
    const questions = (flags.format === "html" ? exportPage : exportZooniverse)(selection, flags.out);
    const { mode, count, simulated, warnings } = selection;
    for (const warning of warnings) warn(warning);
    print(flags, { out: flags.out, mode, alerts: count, questions, simulated, warnings }, () => [
      `${flags.out}: ${mode === "grade" ? `${counted(questions, "rationale")} to grade, about ` : ""}${counted(count, simulated ? "simulated alert" : "alert")}${mode === "classify" ? " to classify" : ""}`,
    ]);
  });
}

interface ScoreFlags {
  dataset?: string;
  run?: string[];
  out?: string;
  excludeRater?: string[];
  json?: boolean;
}

function scoreCommand(): Command {
  const score = command(
    "score",
    "score people's answers and grades",
    "aab review score answers-*.json --dataset datasets/mine --run runs/first --out review.json",
  )
    .argument("<files...>", "answer files from the page, Zooniverse exports, or plain CSVs")
    .option("--dataset <dir>", "the alerts' dataset (default: that of the first run)")
    .option(
      "--run <dir>",
      "a run to score on the same alerts, or whose rationales were graded; may be repeated",
      repeatable,
    )
    .option("--out <file>", "also save the result, for aab report --review");
  return addAnswerFileFlags(score).action(async (files: string[], flags: ScoreFlags) => {
    const [{ scoreReview }, { findDataset, loadFirstAnswers }] = await Promise.all([
      import("@aab/review"),
      import("@aab/experiments/score"),
    ]);
    const [{ reviewNotices, reviewTables }, { saveResult }] = await Promise.all([
      import("@aab/reporting"),
      import("../save-result.ts"),
    ]);
    const runs = loadFirstAnswers(flags.run ?? []);
    const dataset =
      flags.dataset === undefined
        ? ((runs[0] && findDataset(runs[0].run)) ?? undefined)
        : await datasetAt(flags.dataset);
    if (!dataset && runs[0])
      warn(
        `The dataset of ${runs[0].name} has moved or changed, so the labels are those stored in the runs. Name it with --dataset.`,
      );
    const review = await scoreReview({
      ...flags,
      files,
      dataset,
      runs,
      warn,
      excludeRaters: flags.excludeRater,
    });
    const { repeats, unlabelled } = review.leftOut;
    const labels = dataset?.alerts.some(({ label }) => label) ? [await labelsLine(dataset)] : [];
    print(flags, review, () => [
      ...labels.map((line) => [line]),
      ...(review.dataset?.simulated ? ["The alerts are simulated."] : []),
      ...reviewNotices(review).map((line) => [line]),
      ...reviewTables(review),
      `Left out: ${counted(repeats, "repeated or replaced answer")}, and ${counted(unlabelled, "vote")} on unlabelled alerts.`,
    ]);
    if (flags.out !== undefined) saveResult(flags.out, review);
  });
}

export function reviewCommand(): Command {
  return withExample(
    new Command("review"),
    "aab review export --dataset datasets/mine --per-class 3 --out review.html",
  )
    .description("a human baseline, and expert grading of models' reasoning")
    .addCommand(exportCommand())
    .addCommand(scoreCommand());
}
