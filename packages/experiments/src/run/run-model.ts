import { join } from "node:path";
import { counted, type ModelSettings, type Provider, STANDARD_VARIANT, someOf } from "@aab/core";
import type { Dataset } from "@aab/datasets/folder";
import { createPrompter } from "@aab/prompts";
import {
  type AskOptions,
  type AskResult,
  ask,
  defaultFolderName,
  existingRun,
  type RunDescription,
  RunWriter,
  taskKey,
  tasksOf,
} from "@aab/runner";
import { describeDataset } from "./describe.ts";
import { extendPlan, type Selection } from "./plan.ts";

export interface RunOptions extends Selection, AskOptions {
  dataset: Dataset;
  settings: ModelSettings;
  /** Called only when something has to be asked, so a finished run needs no key. */
  connect(): Promise<Provider>;
  /** Replaces the system message. */
  system?: string | undefined;
  /** The run's folder. Defaults to `<runsDir>/<model>-<identity>`. */
  out?: string | undefined;
  runsDir?: string | undefined;
  toolVersion: string;
}

export interface RunResult extends AskResult {
  dir: string;
}

/** Asks a model about a dataset, or resumes doing so. */
export async function runModel(options: RunOptions): Promise<RunResult> {
  const { dataset, settings } = options;
  const imageless = dataset.alerts.filter(({ montage }) => montage === null).map(({ id }) => id);
  if (imageless.length > 0) {
    throw new Error(
      `${counted(imageless.length, "alert")} in ${dataset.dir} have no montage (${someOf(imageless, 2)}). Import them with --images.`,
    );
  }
  dataset.verify();
  const prompter = createPrompter({ system: options.system });
  const description: RunDescription = {
    ...settings,
    name: options.system === undefined ? settings.name : `${settings.name} [own prompt]`,
    origin: "run",
    variant: STANDARD_VARIANT,
    prompt: prompter.text,
    inputsHash: dataset.info.inputsHash,
    sourceHash: null,
    dataset: describeDataset(dataset),
    parent: null,
    host: null,
    toolVersion: options.toolVersion,
  };
  const dir = options.out ?? join(options.runsDir ?? "runs", defaultFolderName(description));
  const before = existingRun(dir, description);
  // A missing key should leave no folder behind.
  const connected = before ? null : await options.connect();

  let wanted = before?.plan ?? [];
  const writer = await RunWriter.open(dir, { ...description, host: connected?.host ?? null }, (planned) => {
    const extended = extendPlan(planned, dataset.alerts, options);
    wanted = extended.wanted;
    return extended.plan;
  });
  const answeredBefore = writer.replies.answered.size;
  try {
    const tasks = tasksOf(wanted);
    if (tasks.every((task) => writer.replies.answered.has(taskKey(task))))
      return { dir, received: 0, stopReason: null, failures: [] };
    const provider = connected ?? (await options.connect());
    if (before?.info.host && !provider.host) {
      throw new Error(`${dir} was run against ${before.info.host}. Give the address again with --base-url.`);
    }
    const byId = new Map(dataset.alerts.map((alert) => [alert.id, alert]));
    const promptFor = ({ id }: { id: string }) => {
      const alert = byId.get(id);
      if (!alert) throw new Error(`The plan lists ${id}, which is not in ${dataset.dir}.`);
      return prompter.promptFor(dataset.view(alert));
    };
    return { dir, ...(await ask({ writer, settings, provider, tasks, promptFor }, options)) };
  } finally {
    // A bad key must not turn a finished run into an unfinished one.
    const boughtNothing = writer.replies.answered.size === answeredBefore;
    const allAnswered = tasksOf(writer.plan).every((task) => writer.replies.answered.has(taskKey(task)));
    if (before && answeredBefore > 0 && boughtNothing && !allAnswered) {
      writer.replacePlan(extendPlan(before.plan, dataset.alerts, { limit: 0 }).plan);
    }
    await writer.close();
  }
}
