import type { BatchApi, Price } from "@aab/core";
import { sha256 } from "@aab/core/files";
import type { Batch } from "../folder/batch-log.ts";
import type { Task } from "../folder/format.ts";
import type { Session } from "../session.ts";

/** Far under every vendor's limits, which also bounds our memory. */
const MOST_BYTES = 24 * 2 ** 20;
const MOST_REQUESTS = 10_000;

export function keyOf(tag: string, index: number): string {
  return `${tag}-${index}`;
}

/** Takes the tasks that fit one job, by size and by budget, off the front of `waiting`, and submits them. */
export async function submitNext(
  session: Session,
  api: BatchApi,
  waiting: Task[],
  price: Price | null,
): Promise<Batch | null> {
  const { writer, promptFor } = session.job;
  const { allowance } = session.options;
  const tag = `aab${sha256(JSON.stringify([writer.identity, writer.batches.count, waiting])).slice(0, 16)}`;
  const lines: string[] = [];
  let [bytes, worstCostUsd] = [0, 0];
  for (const task of waiting.slice(0, MOST_REQUESTS)) {
    const prompt = promptFor(task);
    const line = api.encode(keyOf(tag, lines.length), prompt);
    const usd = price ? session.worstCostOf(prompt, price) : 0;
    bytes += Buffer.byteLength(line);
    if (bytes > MOST_BYTES && lines.length > 0) break;
    if (allowance && lines.length === 0) {
      // With jobs of our own still open, their results will free some budget, so there is no need to wait here.
      const isHeld = writer.batches.open.length > 0 ? allowance.tryHold(usd) : await allowance.hold(usd);
      if (!isHeld && writer.batches.open.length === 0) session.stopAtCeiling(usd);
      if (!isHeld) return null;
    } else if (allowance) {
      if (!allowance.tryHold(usd)) break;
      // The job keeps one hold, for its whole amount.
      allowance.release(0, 0);
    }
    worstCostUsd += usd;
    lines.push(line);
  }

  const batch: Batch = {
    tag,
    notedAt: new Date().toISOString(),
    jobIds: [],
    ended: null,
    worstCostUsd,
    tasks: waiting.splice(0, lines.length),
  };
  try {
    writer.batches.add(batch);
  } catch (error) {
    allowance?.release(worstCostUsd, 0);
    throw error;
  }
  // A submission whose answer was lost may still have made a job. One that was refused has not.
  let unrefused = 0;
  const verdict = await session.scheduler.run(async () => {
    const found = unrefused > 0 ? await findJobs(session, api, batch) : [];
    if (found.length > 0) return found;
    unrefused++;
    try {
      return [await api.submit(tag, lines)];
    } catch (error) {
      if (isRefusal(error)) unrefused--;
      throw error;
    }
  });
  if (verdict.status === "done") writer.batches.update(batch, { jobIds: verdict.result });
  else if (verdict.status !== "stopped")
    session.scheduler.stop(`A batch could not be submitted. ${verdict.failure.message}`);
  if (unrefused > 0) return batch;
  allowance?.release(worstCostUsd, 0);
  writer.batches.update(batch, { ended: "never submitted" });
  return null;
}

/** An error of no stated kind could have come after the job was made. */
function isRefusal(error: unknown): boolean {
  const { kind } = Object(error);
  return kind === "fatal" || kind === "request";
}

export async function findJobs(
  session: Session,
  api: BatchApi,
  { tag, tasks, notedAt }: Batch,
): Promise<string[]> {
  const found = await api.find({ tag, requests: tasks.length, notedAt: new Date(notedAt) });
  return found.filter((jobId) => !session.job.writer.batches.owns(jobId));
}
