import type { Provider } from "@aab/core";
import { otherModelInBatchAdvice, uncollectedAdvice } from "./advice.ts";
import { DirectAsker } from "./ask-directly.ts";
import { Asking, DEFAULT_CONCURRENCY, type Queued } from "./asking.ts";
import { BatchAsker } from "./batch/ask-in-batches.ts";
import type { RunWriter } from "./folder/run-writer.ts";
import { openAccount } from "./money/account.ts";
import type { AskOptions, AskResult } from "./options.ts";
import { Pool } from "./pool/pool.ts";
import { queueOf } from "./queue.ts";
import { Scheduler } from "./schedule/scheduler.ts";

/** A custom provider may give a whole address, of which only the host is safe to keep. */
function hostOf({ answeringHost, host }: Provider): string | undefined {
  const given = String(answeringHost ?? host ?? "");
  return URL.parse(given.includes("://") ? given : `host://${given}`)?.host || undefined;
}

async function askUnfinished(
  asking: Asking,
  scheduler: Scheduler,
  queue: Queued[],
  askers: { direct: DirectAsker; batches: () => BatchAsker },
): Promise<void> {
  const { options, journal } = asking;
  const mayGoOn = () => scheduler.stopReason === null && asking.comingStop === null;
  const hasOpenBatches = journal.batches.open.length > 0;
  const isUntried = journal.modelReplies === 0 || asking.metOtherModel;
  let left = queue;
  // A batch would show a wrong model or setting only a day later, and for the price of every reply.
  if (options.batch && (isUntried || asking.room < left.length) && !hasOpenBatches)
    left = await askers.direct.askAll(left, { trial: true });
  // Jobs already submitted are paid for, so they are collected with or without the batch option.
  if ((options.batch || hasOpenBatches) && scheduler.stopReason === null)
    left = await askers.batches().askAll(left);
  // Batches leave tasks over when their replies have cast doubt on the rest.
  while (options.batch && left.length > 0 && mayGoOn()) {
    left = await askers.direct.askAll(left, { trial: true });
    if (mayGoOn()) left = await askers.batches().askAll(left);
  }
  if (asking.comingStop !== null) scheduler.stop(asking.comingStop);
  await askers.direct.askAll(left);
}

/** How a run ends that has nothing left to ask. It has not done its job if most of its replies cannot be read. */
function endingOf({ readability, received }: Asking): AskResult {
  const whole = { received, failures: [], stopReason: null, retryHelps: true };
  if (!readability?.hasFailed) return whole;
  const stopReason = readability.advice({ hasMore: false });
  return { ...whole, stopReason, retryHelps: false, unreadable: "finished" };
}

/** Sees every unfinished task to its end, and stores each reply as it arrives. */
export async function ask(writer: RunWriter, options: AskOptions): Promise<AskResult> {
  const asking = new Asking(writer, options);
  const { journal } = asking;
  const { allowance, pool = new Pool(), concurrency = DEFAULT_CONCURRENCY } = options;
  for (const path of writer.log.mended)
    options.onNotice?.(`The last line of ${path} was cut off. It is kept in ${path}.torn.`);

  const undecided = asking.adoptSetAside().find(({ latencyMs }) => latencyMs === null);
  const uncollectedIn = asking.takeOver();
  const queue = queueOf(asking);
  let batches: BatchAsker | undefined;
  const interruption = AbortSignal.any(
    [options.stop, options.abandon].filter((signal) => signal !== undefined),
  );
  const ended = new AbortController();

  try {
    await openAccount(asking, queue, (tag) => batches?.holds(tag) ?? false);
    if (queue.tasks.length === 0 && journal.batches.open.length === 0) return endingOf(asking);
    if (undecided && queue.tasks.length > 0 && !options.replaceSetAside)
      asking.stopOnceCollected(otherModelInBatchAdvice(writer.info, undecided.servedModel));
    if (uncollectedIn !== undefined) asking.stopOnceCollected(uncollectedAdvice(uncollectedIn));
    if (asking.comingStop !== null && journal.batches.open.length === 0)
      return { received: asking.received, failures: [], stopReason: asking.comingStop, retryHelps: false };

    const provider = await options.connect();

    asking.host = hostOf(provider);
    const limits = pool.limitsFor(provider.account, writer.info.model.id, concurrency);
    const scheduler = new Scheduler(asking.policy, limits.gate);
    scheduler.onWait = ({ message }, waitMs) =>
      asking.report(`retrying in ${Math.ceil(waitMs / 1000)} s: ${message}`);
    scheduler.stopped.addEventListener("abort", () => allowance?.close());
    asking.onStop = (reason, details) => scheduler.stop(reason, details);
    asking.inFlight = () => scheduler.inFlight;
    const interrupt = () => scheduler.stop("Interrupted.", { mayPass: true });
    interruption.addEventListener("abort", interrupt, { signal: ended.signal });
    if (interruption.aborted) interrupt();
    asking.report();

    await askUnfinished(asking, scheduler, queue.tasks, {
      direct: new DirectAsker(asking, scheduler, provider, queue.leftBehind),
      batches: () => {
        batches = new BatchAsker(asking, scheduler, provider, limits.queue);
        return batches;
      },
    });
    const { received, failures } = asking;
    const { stopReason, mayPass, stopKind } = scheduler;
    if (stopReason === null && failures.length === 0) return endingOf(asking);
    const someMayPass = failures.some((failure) => failure.mayPass);
    const retryHelps = stopReason === null ? someMayPass : mayPass;
    return {
      received,
      stopReason,
      failures,
      retryHelps,
      ...(stopKind === "ceiling" && { atCeiling: true }),
      ...(stopKind === "unreadable" && { unreadable: "stopped" }),
    };
  } finally {
    ended.abort();
    allowance?.close();
  }
}
