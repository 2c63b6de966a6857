import { counted } from "@aab/core";
import type { Dataset } from "@aab/datasets/folder";
import type { Command } from "commander";
import { command } from "../../flags.ts";
import { type Block, print } from "../../terminal/output.ts";

export interface BuildFlags {
  out: string;
  name?: string;
  json?: boolean;
}

/** A command that makes a dataset folder. */
export function builder(name: string, description: string, example: string, defaultOut?: string): Command {
  return command(name, description, example)
    .requiredOption("--out <dir>", "the dataset's folder", defaultOut)
    .option("--name <name>", "what reports call it (default: the folder's name)");
}

export async function printBuilt(
  flags: BuildFlags,
  dataset: Dataset,
  more: object = {},
  blocks: readonly Block[] = [],
): Promise<void> {
  const about = (await import("@aab/datasets")).overview(dataset);
  const marks = [
    `${about.unlabelled} without a label`,
    about.montages === 0 && "no images",
    about.official && "the official set",
  ];
  print(flags, { dir: dataset.dir, ...about, ...more }, () => [
    `${dataset.dir}: ${counted(about.alerts, about.simulated ? "simulated alert" : "alert")}, ${marks.filter(Boolean).join(", ")}`,
    ...blocks,
  ]);
}

/** Runs a job that reports how far it is and what it is waiting for. */
export async function withBar<Result>(
  name: string,
  job: (hooks: {
    onProgress(done: number, total: number): void;
    onWait(reason: string, waitMs: number): void;
  }) => Promise<Result>,
): Promise<Result> {
  const { withProgress } = await import("../../terminal/progress.ts");
  return withProgress((bars) => {
    const update = bars.counter(name);
    let last: [number, number] = [0, 0];
    return job({
      onProgress(...progress) {
        last = progress;
        update(...progress);
      },
      onWait: (reason, waitMs) => update(...last, `waiting ${Math.ceil(waitMs / 1000)} s: ${reason}`),
    });
  });
}
