import type { Provider } from "@aab/core";
import { otherModelInBatchAdvice, uncollectedAdvice } from "./advice.ts";
import { DirectAsker } from "./ask-directly.ts";
import { BatchAsker } from "./batch/ask-in-batches.ts";
import type { AskOptions, AskResult, Job } from "./job.ts";
import { openAccount } from "./money/account.ts";
import { Pool } from "./pool/pool.ts";
import { queueOf } from "./queue.ts";
import { Scheduler } from "./schedule/scheduler.ts";
import { DEFAULT_CONCURRENCY, type Queued, Session } from "./session.ts";

/** A custom provider may give a whole address, of which only the host is safe to keep. */
function hostOf({ answeringHost, host }: Provider): string | undefined {
  const given = String(answeringHost ?? host ?? "");
  return URL.parse(given.includes("://") ? given : `host://${given}`)?.host || undefined;
}

async function askUnfinished(
  session: Session,
  scheduler: Scheduler,
  queue: Queued[],
  askers: { direct: DirectAsker; batches: () => BatchAsker },
): Promise<void> {
  const { options, journal } = session;
  const mayGoOn = () => scheduler.stopReason === null && session.comingStop === null;
  const hasOpenBatches = journal.batches.open.length > 0;
  const isUntried = journal.modelReplies === 0 || session.metOtherModel;
  let left = queue;
  // A batch would show a wrong model or setting only a day later, and for the price of every reply.
  if (options.batch && (isUntried || session.room < left.length) && !hasOpenBatches)
    left = await askers.direct.askAll(left, { trial: true });
  // Jobs already submitted are paid for, so they are collected with or without the batch option.
  if ((options.batch || hasOpenBatches) && scheduler.stopReason === null)
    left = await askers.batches().askAll(left);
  // Batches leave tasks over when their replies have cast doubt on the rest.
  while (options.batch && left.length > 0 && mayGoOn()) {
    left = await askers.direct.askAll(left, { trial: true });
    if (mayGoOn()) left = await askers.batches().askAll(left);
  }
  if (session.comingStop !== null) scheduler.stop(session.comingStop);
  await askers.direct.askAll(left);
}

/** How a run ends that has nothing left to ask. It has not done its job if most of its replies cannot be read. */
function endingOf({ readability, received }: Session): AskResult {
  const whole = { received, failures: [], stopReason: null, retryHelps: true };
  if (!readability?.hasFailed) return whole;
  const stopReason = readability.advice({ hasMore: false });
  return { ...whole, stopReason, retryHelps: false, unreadable: "finished" };
}

/** Sees every unfinished task to its end, and stores each reply as it arrives. */
export async function ask(job: Job, options: AskOptions = {}): Promise<AskResult> {
  const session = new Session(job, options);
  const { journal } = session;
  const { allowance, pool = new Pool(), concurrency = DEFAULT_CONCURRENCY } = options;
  for (const path of job.writer.log.mended)
    options.onNotice?.(`The last line of ${path} was cut off. It is kept in ${path}.torn.`);

  const undecided = session.adoptSetAside().find(({ latencyMs }) => latencyMs === null);
  const uncollectedIn = session.takeOver();
  const queue = queueOf(session);
  let batches: BatchAsker | undefined;
  const interruption = AbortSignal.any(
    [options.stop, options.abandon].filter((signal) => signal !== undefined),
  );
  const ended = new AbortController();

  try {
    await openAccount(session, queue, (tag) => batches?.holds(tag) ?? false);
    const nothingAsked = { received: session.received, failures: [] };
    if (queue.tasks.length === 0 && journal.batches.open.length === 0) return endingOf(session);
    if (undecided && queue.tasks.length > 0 && !options.replaceSetAside)
      session.stopOnceCollected(otherModelInBatchAdvice(job.writer.info, undecided.servedModel));
    if (uncollectedIn !== undefined) session.stopOnceCollected(uncollectedAdvice(uncollectedIn));
    if (session.comingStop !== null && journal.batches.open.length === 0)
      return { ...nothingAsked, stopReason: session.comingStop, retryHelps: false };

    const provider = await job.connect();

    session.host = hostOf(provider);
    const limits = pool.limitsFor(provider.account, job.settings.model.id, concurrency);
    const scheduler = new Scheduler(session.policy, limits.gate);
    scheduler.onWait = ({ message }, waitMs) =>
      session.report(`retrying in ${Math.ceil(waitMs / 1000)} s: ${message}`);
    scheduler.stopped.addEventListener("abort", () => allowance?.close());
    session.onStop = (reason, details) => scheduler.stop(reason, details);
    session.inFlight = () => scheduler.inFlight;
    const interrupt = () => scheduler.stop("Interrupted.", { mayPass: true });
    interruption.addEventListener("abort", interrupt, { signal: ended.signal });
    if (interruption.aborted) interrupt();
    session.report();

    await askUnfinished(session, scheduler, queue.tasks, {
      direct: new DirectAsker(session, scheduler, provider, queue.leftBehind),
      batches: () => {
        batches = new BatchAsker(session, scheduler, provider, limits.queue);
        return batches;
      },
    });
    const { received, failures } = session;
    const { stopReason, mayPass } = scheduler;
    if (stopReason === null && failures.length === 0) return endingOf(session);
    const someMayPass = failures.some((failure) => failure.mayPass);
    const retryHelps = stopReason === null ? someMayPass : mayPass;
    return {
      received,
      stopReason,
      failures,
      retryHelps,
      ...(stopReason === session.ceilingStop && { atCeiling: true }),
      ...(stopReason === session.unreadableStop && { unreadable: "stopped" }),
    };
  } finally {
    ended.abort();
    allowance?.close();
  }
}
