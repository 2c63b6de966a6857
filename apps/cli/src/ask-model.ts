import { counted, type ModelSettings } from "@aab/core";
import type { Dataset } from "@aab/datasets/folder";
import { type RunResult, runModel } from "@aab/experiments";
import { readSystemMessage } from "@aab/prompts";
import { providerName, resolveModel } from "@aab/providers";
import type { AskOptions } from "@aab/runner";
import { connect } from "./connect.ts";
import type { ModelEntry, RunSettings } from "./settings.ts";
import { interrupts } from "./terminal/interrupts.ts";
import { fail, note } from "./terminal/output.ts";
import type { ProgressBars } from "./terminal/progress.ts";
import { VERSION } from "./version.ts";

export function settingsOf(entry: ModelEntry): ModelSettings {
  return resolveModel({ ...entry, provider: entry.provider && providerName(entry.provider, process.cwd()) });
}

export function sendingOptions(
  name: string,
  { concurrency, retries, timeout }: RunSettings,
  bars: ProgressBars,
): AskOptions {
  return {
    concurrency,
    policy: retries === undefined ? {} : { retries },
    timeoutMs: timeout && timeout * 1000,
    ...interrupts(),
    onProgress: bars.forRun(name),
  };
}

export function askModel(
  entry: ModelEntry,
  dataset: Dataset,
  place: { out?: string | undefined; runsDir?: string | undefined },
  bars: ProgressBars,
): Promise<RunResult> {
  const settings = settingsOf(entry);
  return runModel({
    dataset,
    settings,
    connect: () => connect(settings, entry),
    system: entry.prompt === undefined ? undefined : readSystemMessage(entry.prompt),
    limit: entry.limit,
    toolVersion: VERSION,
    ...place,
    ...sendingOptions(settings.name, entry, bars),
  });
}

/** Says how a run ended. One that is not whole fails the command. */
export function announce(
  name: string,
  { dir, received, stopReason, failures }: RunResult,
  pending: number,
): void {
  const whole = pending === 0 && stopReason === null && failures.length === 0;
  note(
    `${name}: ${whole && received === 0 ? "nothing to ask; every reply is already" : `${counted(received, "new reply", "new replies")}`} in ${dir}`,
  );
  if (whole) return;
  for (const { id, message } of failures.slice(0, 3))
    if (!stopReason?.includes(message)) note(`${name}: ${id}: ${message}`);
  const left = pending > 0 ? ` Pending: ${pending}.` : "";
  fail(
    `${name} ${stopReason === null ? "is unfinished." : `stopped. ${stopReason}`}${left} Run the same command again to resume; saved replies are not asked for again.`,
  );
}
