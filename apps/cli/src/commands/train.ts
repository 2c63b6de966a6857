import type { TrainOptions } from "@aab/classifier/train";
import type { Command } from "commander";
import { command, wholeNumber } from "../flags.ts";
import { datasetAt } from "../open-dataset.ts";
import { note, print } from "../terminal/output.ts";

export function trainCommand(): Command {
  return command(
    "train",
    "train a classifier on labelled alerts, for triage or as a run's model",
    "aab train datasets/march datasets/april --out classifier.json",
  )
    .argument("<dataset...>", "labelled datasets of one survey; astroalertbench is the official set")
    .requiredOption("--out <file>", "where to save the classifier")
    .option("--replace", "replace a classifier that is already there")
    .option("--prompt-only", "learn only from what a prompt shows, for --model classifier/FILE")
    .option("--seed <n>", "seeds the trees and the folds", wholeNumber(0), 1)
    .action(
      async (dirs: string[], flags: TrainOptions & { out: string; replace?: boolean; json?: boolean }) => {
        const { checkSavable, saveClassifier, train } = await import("@aab/classifier/train");
        const { trainingBlocks } = await import("../terminal/training-blocks.ts");
        checkSavable(flags.out, flags.replace);
        const datasets = [];
        for (const dir of dirs) datasets.push(await datasetAt(dir));
        if (process.stderr.isTTY) note("Training, and again for each held-out fold.");
        const { classifier, training } = train(datasets, flags);
        saveClassifier(flags.out, classifier, flags.replace);
        print(flags, { file: flags.out, ...training }, () => trainingBlocks(training, flags.out));
      },
    );
}
