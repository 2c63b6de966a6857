import { askDirectly } from "./ask-directly.ts";
import { askInBatches } from "./batch/ask-in-batches.ts";
import { taskKey } from "./folder/format.ts";
import { type AskOptions, type AskResult, type Job, Session } from "./session.ts";

/** Asks for every missing reply, and stores each as it arrives. */
export async function ask(job: Job, options: AskOptions = {}): Promise<AskResult> {
  const session = new Session(job, options);
  const { scheduler } = session;
  const { replies, batches } = job.writer;
  const interrupt = () => scheduler.stop("Interrupted.", { mayPass: true });
  const interruption = AbortSignal.any(
    [options.stop, options.abandon].filter((signal) => signal !== undefined),
  );
  interruption.addEventListener("abort", interrupt);
  if (interruption.aborted) interrupt();

  try {
    const setAsideUsd = session.adoptSetAside();
    const [first] = job.tasks;
    // Replies whose cost is unknown count as the most that they could have cost.
    const unknownUsd =
      first && options.allowance && options.price
        ? replies.unpriced * session.worstCostOf(job.promptFor(first), options.price)
        : 0;
    options.allowance?.open(replies.spentUsd + unknownUsd + setAsideUsd);
    session.report();

    // Jobs already submitted are paid for, so they are collected with or without --batch.
    const submitted = new Set(batches.open.flatMap(({ tasks }) => tasks.map(taskKey)));
    let fresh = session.unanswered().filter((task) => !submitted.has(taskKey(task)));
    // A batch would show a wrong model or setting only a day later, and for the price of every reply.
    if (options.batch && replies.answered.size + submitted.size === 0)
      fresh = await askDirectly(session, fresh, { onlyFirst: true });
    await askDirectly(
      session,
      options.batch || submitted.size > 0 ? await askInBatches(session, fresh) : fresh,
    );
    const { received, failures } = session;
    const { stopReason, mayPass } = scheduler;
    const retryHelps =
      stopReason === null ? failures.length === 0 || failures.some((failure) => failure.mayPass) : mayPass;
    return { received, stopReason, failures, retryHelps };
  } finally {
    interruption.removeEventListener("abort", interrupt);
    scheduler.stop("Finished.");
  }
}
