import { counted, type ModelSettings, type Price } from "@aab/core";
import type { Dataset } from "@aab/datasets/folder";
import {
  execute,
  firstPass,
  type Place,
  type RunResult,
  readNotes,
  type Shots,
  type Study,
} from "@aab/experiments/run";
import { readSystemMessage } from "@aab/prompts";
import { priceOf, providerName, resolveModel } from "@aab/providers";
import { Budget } from "@aab/runner";
import { connect } from "./connect.ts";
import { datasetAt } from "./open-dataset.ts";
import type { ModelEntry, RunSettings } from "./settings.ts";
import { interrupts } from "./terminal/interrupts.ts";
import { fail, note } from "./terminal/output.ts";
import type { ProgressBars } from "./terminal/progress.ts";
import { VERSION } from "./version.ts";

const LONG_RUN = 5000;

/** A study, and how the user wants it sent. */
export interface Order {
  study: Study;
  /** What the user called the model. */
  spec: string;
  sending: RunSettings;
  place: Place;
  price: Price | null;
}

export function settingsOf(entry: ModelEntry): ModelSettings {
  return resolveModel({ ...entry, provider: entry.provider && providerName(entry.provider, process.cwd()) });
}

export async function orderOf(
  study: Study,
  spec: string,
  sending: RunSettings,
  place: Place,
  prices?: Record<string, Price>,
): Promise<Order> {
  const { description } = study;
  const price = await priceOf({
    settings: description,
    spec,
    server: sending.server ?? description.decoding.server ?? undefined,
    baseUrl: sending.baseUrl,
    overrides: prices,
  });
  if (sending.maxCost !== undefined && price === null) {
    throw new Error(
      `--max-cost needs a price, and none is known for ${description.model.id}. Add it under "prices" in aab.config.json, or leave out --max-cost.`,
    );
  }
  return { study, spec, sending, place, price };
}

async function shotsOf({ shots, shotsFrom, shotNotes }: RunSettings): Promise<Shots | undefined> {
  if ((shots ?? shotsFrom ?? shotNotes) === undefined) return undefined;
  if (shots === undefined || shotsFrom === undefined)
    throw new Error("Examples need both --shots and --shots-from.");
  return {
    perClass: shots,
    from: await datasetAt(shotsFrom),
    notes: shotNotes === undefined ? undefined : await readNotes(shotNotes),
  };
}

export async function firstPassOrder(
  entry: ModelEntry,
  dataset: Dataset,
  place: Place,
  prices?: Record<string, Price>,
): Promise<Order> {
  const system = entry.prompt === undefined ? undefined : readSystemMessage(entry.prompt);
  const study = firstPass({
    ...entry,
    dataset,
    settings: settingsOf(entry),
    system,
    shots: await shotsOf(entry),
    toolVersion: VERSION,
  });
  return orderOf(study, entry.model, entry, place, prices);
}

/** `shared` is a budget for several orders together. Without it, --max-cost is this order's own. */
export async function send(
  { study, sending, place, price }: Order,
  bars: ProgressBars,
  shared?: Budget,
): Promise<RunResult> {
  const { concurrency, retries, timeout, batch, maxCost } = sending;
  const allowance = (shared ?? (maxCost === undefined ? undefined : new Budget(maxCost)))?.allowance();
  // With plenty of free memory, V8 lets a long run's garbage grow to several times what is in use.
  if (study.description.dataset.alerts > LONG_RUN)
    (await import("node:v8")).setFlagsFromString("--heap-growing-percent=15");
  try {
    return await execute(study, {
      ...place,
      ...interrupts(),
      connect: () => connect(study.description, sending),
      concurrency,
      policy: retries === undefined ? {} : { retries },
      timeoutMs: timeout && timeout * 1000,
      batch,
      price,
      allowance,
      onNotice: (message) => note(`${study.description.name}: ${message}`),
      onProgress: bars.forRun(study.description.name),
    });
  } finally {
    // The other runs of a shared budget are waiting to hear from this one.
    allowance?.open(0);
  }
}

/** Says how a run ended. One that is not whole fails the command. */
export function announce(
  name: string,
  { dir, received, stopReason, failures, retryHelps }: RunResult,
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
    `${name} ${stopReason === null ? "is unfinished." : `stopped. ${stopReason}`}${left} ${retryHelps ? "Run the same command again to resume" : "It cannot resume until that is put right"}; saved replies and submitted batches are not paid for again.`,
  );
}
