import { basename, dirname, join } from "node:path";
import type { Price, Provider } from "@aab/core";
import { checkSettings } from "@aab/providers";
import {
  type Allowance,
  type AskOptions,
  type AskResult,
  ask,
  defaultFolderName,
  differences,
  existingRun,
  firstPromptOf,
  hasBegun,
  Journal,
  type PlanEntry,
  type Run,
  type RunDescription,
  RunWriter,
  tasksOf,
  worstCostAfter,
} from "@aab/runner";
import type { RunSettings } from "../options.ts";
import { runsIn } from "../stored/runs-in.ts";
import { repliesToAskAgain } from "./ask-again.ts";
import { checkHost, hostOf } from "./host.ts";
import { flawFinderFor } from "./must-read.ts";
import { checkProviderCode } from "./provider-code.ts";
import { type Study, solverFor } from "./study.ts";

export interface Folder {
  /** The run's folder. Defaults to `<runsDir>/<model>-<identity>`. */
  out?: string | undefined;
  runsDir?: string | undefined;
}

export interface ExecuteOptions
  extends Folder,
    Omit<AskOptions, "tasks" | "solve" | "flawIn" | "replaceSetAside">,
    Pick<RunSettings, "askAgain" | "sameModel"> {}

export interface RunResult extends AskResult {
  dir: string;
}

export const DEFAULT_RUNS_DIR = "runs";

export function folderOf(
  { description }: { description: RunDescription },
  { out, runsDir = DEFAULT_RUNS_DIR }: Folder,
): string {
  return out ?? join(runsDir, defaultFolderName(description));
}

/** Checks a first pass that has not begun. Any other goes on with the settings that it has. */
export function checkNewRun(study: Study, dir: string): void {
  const { description } = study;
  if (description.variant.pass !== "first" || hasBegun(dir)) return;
  checkSettings(description);
  // A study refuses to plan what it cannot do, which must come before any key or folder.
  study.extend([]);
  if (!description.variant.evidence || basename(dir) !== defaultFolderName(description)) return;
  const overtaken = runsIn([dirname(dir)]).find((run) => {
    if (differences(run.info, description).join() !== "evidence" || !hasBegun(run.dir)) return false;
    const journal = new Journal(run.dir, run.info.manySteps);
    return !tasksOf(run.plan).every((task) => journal.isFinished(task));
  });
  if (overtaken)
    throw new Error(
      `${overtaken.dir} is this run, unfinished, but the dataset's evidence has changed since, so all its replies would be bought again. To start afresh, move that folder elsewhere.`,
    );
}

/** Tells a budget the most that a run has cost, though it asks nothing now. */
export async function countPast(
  allowance: Allowance,
  study: Study,
  dir: string,
  price: Price | null | undefined,
): Promise<void> {
  try {
    const { description } = study;
    const plan = existingRun(dir, description)?.plan ?? [];
    const [task] = tasksOf(plan);
    if (!task || !price) return;
    const { ledger, batches } = new Journal(dir, description.manySteps);
    const worstUsd = worstCostAfter(
      ledger,
      await firstPromptOf(solverFor(study, plan), task),
      description.decoding.maxTokens,
      price,
    );
    const openUsd = batches.open.reduce(
      (usd, { worstCostUsd, tasks }) => usd + (worstCostUsd || worstUsd * tasks.length),
      0,
    );
    const usd = ledger.atMostUsd(price, worstUsd) + openUsd;
    allowance.open({ spentUsd: () => usd, nextUsd: () => 0, reached: 0, wanted: 0 });
  } finally {
    allowance.close();
  }
}

async function checkedProvider(
  { description, parent }: Study,
  options: ExecuteOptions,
  before: Run | null,
): Promise<Provider> {
  const provider = await options.connect();
  if (options.batch && !provider.batchApi)
    throw new Error(`${description.name} has no Batch API. Leave out \`batch\`.`);
  if (description.prompt?.tools && !provider.supportsTools)
    throw new Error(
      `${description.name} cannot call tools. Use \`context\` in place of \`tools\`, or another model. A provider of your own needs supportsTools: true.`,
    );
  // Otherwise a key that was meant for a proxy would go to the vendor.
  const host = before?.info.host ?? description.host;
  if (host && !provider.host)
    throw new Error(`This model was asked at ${host}. Give the address again with \`baseUrl\`.`);
  if (options.sameModel) return provider;
  if (before && hasBegun(before.dir)) checkHost(before.dir, hostOf(before.info), provider.host);
  else checkHost("The first pass", parent && hostOf(parent.info), provider.host);
  return provider;
}

async function askInto(dir: string, study: Study, options: ExecuteOptions): Promise<AskResult> {
  const { description } = study;
  if (description.manySteps && options.askAgain?.some((outcome) => outcome !== "set-aside"))
    throw new Error(
      "`askAgain` cannot go with `tools`, since an answer there ends a whole conversation. Use `repeats`, or a new run.",
    );
  const before = existingRun(dir, description);
  checkNewRun(study, dir);
  checkProviderCode(study, before, options);
  let connecting: Promise<Provider> | undefined;
  const connect = () => {
    connecting ??= checkedProvider(study, options, before);
    return connecting;
  };
  // A missing key should leave no folder behind.
  const host = hasBegun(dir) ? null : ((await connect()).host ?? null);

  let planned: readonly PlanEntry[] = [];
  let wanted: readonly PlanEntry[] = [];
  const writer = await RunWriter.open(dir, { ...description, host }, (sofar) => {
    const extended = study.extend(sofar);
    [planned, wanted] = [sofar, extended.wanted];
    return extended.plan;
  });
  let answeredBefore = writer.log.journal.answered.size;
  let putBack: (() => Promise<boolean>) | undefined;
  try {
    const tasks = tasksOf(wanted);
    const again = repliesToAskAgain(dir, writer.log.journal, tasks, options.askAgain);
    if (again.size > 0) {
      await connect();
      putBack = await writer.askAgain(again);
      answeredBefore -= again.size;
    }
    const [solve, flawIn] = [solverFor(study, wanted), flawFinderFor(study, writer.info)];
    const replaceSetAside = options.askAgain?.includes("set-aside");
    return await ask(writer, { ...options, connect, tasks, solve, flawIn, replaceSetAside });
  } finally {
    try {
      // A bad key must not turn a finished run into an unfinished one.
      const wasPutBack = await putBack?.();
      const { journal } = writer.log;
      const boughtNothing =
        journal.answered.size === answeredBefore &&
        journal.setAside.every(({ batchKey }) => !batchKey) &&
        journal.batches.open.length === 0;
      // Nor may a larger plan for which nothing was bought.
      if (
        (answeredBefore > 0 || wasPutBack) &&
        boughtNothing &&
        !tasksOf(writer.plan).every((task) => journal.isFinished(task))
      )
        writer.replacePlan(
          planned.map((entry, index) => ({ ...entry, label: writer.plan[index]?.label ?? null })),
        );
    } finally {
      await writer.close();
    }
  }
}

/** Asks a model for a study's replies, or resumes doing so. */
export async function execute(study: Study, options: ExecuteOptions): Promise<RunResult> {
  const dir = folderOf(study, options);
  // Before anything is awaited, so that no run which starts with this one can spend before its past is known.
  const allowance = options.allowance ?? options.pool?.budget?.allowance(dir);
  try {
    return { dir, ...(await askInto(dir, study, { ...options, allowance })) };
  } catch (error) {
    // If its past cannot be read, the error in hand already says why.
    if (allowance) await countPast(allowance, study, dir, options.price).catch(() => {});
    throw error;
  }
}
