import { join } from "node:path";
import { type BatchApi, batchPrice, counted, ProviderError } from "@aab/core";
import type { Batch } from "../folder/batch-log.ts";
import { BATCHES_FILE, type Task } from "../folder/format.ts";
import { failureFrom } from "../schedule/failure.ts";
import type { Session } from "../session.ts";
import { abandonable } from "./abandonable.ts";
import { collect } from "./collect.ts";
import { findJobs, submitNext } from "./submit.ts";

const FIRST_POLL_MS = 500;
const LONGEST_POLL_MS = 60_000;

/**
 * Collects the batches that an earlier command left open, and with the `batch` option submits and collects
 * `fresh` too. Returns the tasks that are left to ask directly.
 */
export async function askInBatches(session: Session, fresh: readonly Task[]): Promise<Task[]> {
  const { job, options, scheduler } = session;
  const { batches, replies } = job.writer;
  const vendor = job.provider.batchApi?.();
  if (!vendor) throw new Error(`${job.settings.name} has no Batch API. Leave out --batch.`);
  const api = options.abandon ? abandonable(vendor, options.abandon) : vendor;
  const price = options.price ? batchPrice(options.price) : null;
  const unsent = [...session.stillWanted(await recoverUnanswered(session, api)), ...fresh];
  const waiting = options.batch ? unsent : [];
  const running = () => scheduler.stopReason === null;

  // What each open batch holds of the budget. It counts as spent unless the batch is collected.
  const held = new Map<Batch, number>();
  for (const batch of batches.open) {
    options.allowance?.holdAnyway(batch.worstCostUsd);
    held.set(batch, batch.worstCostUsd);
  }
  try {
    for (
      let waitMs = FIRST_POLL_MS;
      running() && (waiting.length > 0 || batches.open.length > 0);
      waitMs *= 1.5
    ) {
      while (running() && waiting.length > 0) {
        const batch = await submitNext(session, api, waiting, price);
        if (!batch) break;
        held.set(batch, batch.worstCostUsd);
      }
      for (const batch of batches.open) {
        const before = { spentUsd: replies.spentUsd, unpriced: replies.unpriced };
        const verdict = await scheduler.run(() =>
          collect(session, api, batch, price).catch(
            explaining(session, `The batch ${batch.jobIds.join()} could not be read.`),
          ),
        );
        if (verdict.status === "failed")
          scheduler.stop(verdict.failure.message, { mayPass: verdict.failure.kind !== "request" });
        if (verdict.status === "done")
          session.report(`${counted(batches.open.length, "batch", "batches")} open, ${verdict.result}`);
        if (batch.ended === null) continue;
        const unknownUsd = ((replies.unpriced - before.unpriced) * batch.worstCostUsd) / batch.tasks.length;
        options.allowance?.release(batch.worstCostUsd, replies.spentUsd - before.spentUsd + unknownUsd);
        held.delete(batch);
      }
      if (batches.open.length > 0) await scheduler.wait(Math.min(waitMs, LONGEST_POLL_MS));
    }
  } finally {
    for (const usd of held.values()) options.allowance?.release(usd, usd);
  }
  return options.batch ? [] : unsent;
}

/** An open batch holds back its alerts, so a failure that may last must say how to let them go. */
function explaining(session: Session, problem: string): (error: unknown) => never {
  return (error) => {
    const { kind, message, retryAfterMs } = failureFrom(error);
    const wayOut =
      kind === "fatal"
        ? ` If the job is gone for good, delete its line from ${join(session.job.writer.dir, BATCHES_FILE)} to ask for its alerts again.`
        : "";
    throw new ProviderError(kind, `${problem} ${message}${wayOut}`, retryAfterMs);
  };
}

/** Looks for the jobs of batches that were noted just before a crash. Returns the tasks of those that never became one. */
async function recoverUnanswered(session: Session, api: BatchApi): Promise<Task[]> {
  const { batches } = session.job.writer;
  const unsent: Task[] = [];
  for (const batch of batches.open.filter(({ jobIds }) => jobIds.length === 0)) {
    const verdict = await session.scheduler.run(() =>
      findJobs(session, api, batch).catch(
        explaining(session, `Cannot tell whether the batch ${batch.tag} was submitted.`),
      ),
    );
    if (verdict.status === "done" && verdict.result.length > 0)
      batches.update(batch, { jobIds: verdict.result });
    else if (verdict.status === "done") {
      batches.update(batch, { ended: "never submitted" });
      unsent.push(...batch.tasks);
    } else if (verdict.status !== "stopped") session.scheduler.stop(verdict.failure.message);
  }
  return unsent;
}
