import { join } from "node:path";
import type { ModelSettings, Prompt, Provider } from "@aab/core";
import { checkSettings } from "@aab/providers";
import {
  type AskOptions,
  type AskResult,
  ask,
  defaultFolderName,
  existingRun,
  hasBegun,
  type PlanEntry,
  type RunDescription,
  RunWriter,
  type Task,
  taskKey,
  tasksOf,
} from "@aab/runner";

/** A run that is ready to be asked, or to be priced. */
export interface Study {
  description: RunDescription & ModelSettings;
  /** Given the plan so far: the plan after this command, and the part of it that the command wants. */
  extend(planned: readonly PlanEntry[]): { plan: PlanEntry[]; wanted: PlanEntry[] };
  promptFor(task: Task): Prompt;
}

export interface Place {
  /** The run's folder. Defaults to `<runsDir>/<model>-<identity>`. */
  out?: string | undefined;
  runsDir?: string | undefined;
}

export interface ExecuteOptions extends Place, AskOptions {
  /** Called only when something has to be asked, so a finished run needs no key. */
  connect(): Promise<Provider>;
}

export interface RunResult extends AskResult {
  dir: string;
}

export function folderOf({ description }: Study, { out, runsDir = "runs" }: Place): string {
  return out ?? join(runsDir, defaultFolderName(description));
}

/** A run that has begun goes on as it began, and a second pass as its first did. */
export function checkNewRun({ description }: Study, dir: string): void {
  if (description.variant.pass === "first" && !hasBegun(dir)) checkSettings(description);
}

/** Asks a model for a study's replies, or resumes doing so. */
export async function execute(study: Study, options: ExecuteOptions): Promise<RunResult> {
  const { description, promptFor } = study;
  const dir = folderOf(study, options);
  const before = existingRun(dir, description);
  checkNewRun(study, dir);
  const connect = async () => {
    const provider = await options.connect();
    if (options.batch && !provider.batchApi)
      throw new Error(`${description.name} has no Batch API. Leave out --batch.`);
    // Otherwise a key that was meant for a proxy would go to the vendor.
    const host = before?.info.host ?? description.host;
    if (host && !provider.host)
      throw new Error(`This model was asked at ${host}. Give the address again with --base-url.`);
    return provider;
  };
  // A missing key should leave no folder behind.
  const connected = hasBegun(dir) ? null : await connect();

  let planned: readonly PlanEntry[] = [];
  let wanted: readonly PlanEntry[] = [];
  const writer = await RunWriter.open(dir, { ...description, host: connected?.host ?? null }, (sofar) => {
    const extended = study.extend(sofar);
    [planned, wanted] = [sofar, extended.wanted];
    return extended.plan;
  });
  const { replies, batches } = writer;
  const allAnswered = (plan: readonly PlanEntry[]) =>
    tasksOf(plan).every((task) => replies.answered.has(taskKey(task)));
  const answeredBefore = replies.answered.size;
  try {
    if (allAnswered(wanted) && batches.open.length === 0)
      return { dir, received: 0, stopReason: null, failures: [], retryHelps: true };
    const provider = connected ?? (await connect());
    return {
      dir,
      ...(await ask({ writer, settings: description, provider, tasks: tasksOf(wanted), promptFor }, options)),
    };
  } finally {
    options.allowance?.open(replies.spentUsd);
    try {
      // A bad key must not turn a finished run into an unfinished one.
      const boughtNothing =
        replies.answered.size === answeredBefore && batches.open.every(({ jobIds }) => jobIds.length === 0);
      if (answeredBefore > 0 && boughtNothing && !allAnswered(writer.plan)) {
        writer.replacePlan(
          planned.map((entry, index) => ({ ...entry, label: writer.plan[index]?.label ?? null })),
        );
      }
    } finally {
      await writer.close();
    }
  }
}
