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
    "aab train datasets/scanned --refine --out classifier.json",
  )
    .argument("<dataset...>", "labelled datasets of one survey; astroalertbench is the official set")
    .requiredOption("--out <file>", "where to save the classifier")
    .option("--refine", "go on from the shipped ZTF trees, which takes far fewer labels")
    .option("--replace", "replace a classifier that is already there")
    .option("--prompt-only", "learn only from what a prompt shows, for --model classifier/FILE")
    .option("--seed <n>", "seeds the trees and the folds", wholeNumber(0), 1)
    .action(
      async (
        dirs: string[],
        flags: TrainOptions & { out: string; refine?: boolean; replace?: boolean; json?: boolean },
      ) => {
        const { checkSavable, refine, saveClassifier, train } = await import("@aab/classifier/train");
        const { refiningBlocks, trainingBlocks } = await import("../terminal/training-blocks.ts");
        checkSavable(flags.out, flags.replace);
        const datasets = [];
        for (const dir of dirs) datasets.push(await datasetAt(dir));
        if (process.stderr.isTTY) note("Training, and again for each held-out fold.");
        const made = flags.refine ? refine(datasets, flags) : train(datasets, flags);
        const file = flags.out;
        saveClassifier(file, made.classifier, flags.replace);
        if ("refining" in made)
          print(flags, { file, ...made.refining }, () => refiningBlocks(made.refining, file));
        else print(flags, { file, ...made.training }, () => trainingBlocks(made.training, file));
      },
    );
}
