import { type BatchApi, isBlank, type Price, replySchema } from "@aab/core";
import type { Batch } from "../folder/batch-log.ts";
import { BLANK_REPLY } from "../schedule/attempt.ts";
import type { Session } from "../session.ts";
import { keyOf } from "./submit.ts";

/** Polls a batch once. If it has ended, stores its replies and closes it; whatever failed stays pending. */
export async function collect(
  session: Session,
  api: BatchApi,
  batch: Batch,
  price: Price | null,
): Promise<string> {
  const { writer } = session.job;
  const byKey = new Map(batch.tasks.map((task, index) => [keyOf(batch.tag, index), task]));
  const errors = new Map<object, string>();
  let [status, allEnded, isOurs] = ["", true, false];

  for (const jobId of batch.jobIds) {
    const job = await api.poll(jobId);
    status = job.status;
    allEnded &&= job.results !== undefined;
    for await (const result of job.results ?? []) {
      const task = byKey.get(result.key);
      if (!task) continue;
      isOurs = true;
      const reply = result.reply && replySchema.parse(result.reply);
      const error = result.error ?? (reply && isBlank(reply) ? BLANK_REPLY : undefined);
      if (error !== undefined) errors.set(task, error);
      if (reply && session.unanswered([task]).length > 0) session.store(task, reply, null, price, error);
      // The vendor still has the rest, so the batch stays open.
      if (writer.fault !== null) return status;
    }
    if (isOurs) break;
  }
  if (!allEnded && !isOurs) return status;

  for (const task of session.unanswered(batch.tasks)) {
    session.failures.push({
      ...task,
      message: `Its batch ended (${status}) with ${errors.get(task) ?? "no reply for it"}.`,
      mayPass: true,
    });
  }
  await writer.replies.flush();
  writer.batches.update(batch, { ended: status });
  return status;
}
