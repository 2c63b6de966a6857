import { type BatchApi, type BatchJob, type BatchResult, ProviderError, replySchema } from "@aab/core";
import type { Asking } from "../asking.ts";
import type { Batch } from "../folder/batch-log.ts";
import { type Call, callKey } from "../folder/format.ts";
import { serverFaultIn } from "../schedule/attempt.ts";

export function keyOf(tag: string, index: number): string {
  return `${tag}-${index}`;
}

/** The results of an ended job were not all there. The vendor still has them. */
export class Unaccounted extends ProviderError {
  constructor(found: number, expected: number) {
    super("transient", `Its download held ${found} of ${expected} results.`);
  }
}

export interface Collected {
  status: string;
  /** The vendor's queue had no room, so nothing in it was run. */
  queueFull: boolean;
  /** Once it has ended: why each call that has no reply has none. */
  errors: Map<Call, { message: string; mayPass: boolean }>;
}

/** The keys of a batch whose results an earlier download has stored. */
function keysStored({ journal }: Asking): Set<string | undefined> {
  return new Set([...journal.batchKeys, ...journal.setAside.map(({ batchKey }) => batchKey)]);
}

function store(
  asking: Asking,
  batch: Batch,
  call: Call,
  { key, ...result }: BatchResult,
): string | undefined {
  const { log, info } = asking.writer;
  const reply = result.reply && replySchema.parse(result.reply);
  const failure = result.error ?? (reply && serverFaultIn(reply, info.prompt?.tools !== undefined));
  if (!reply && !result.billed) return failure;
  // Its share of the batch's worst cost outlives the batch, where the real one is unknown.
  const worstUsd = batch.worstCostUsd / batch.tasks.length || null;
  const noted =
    reply && asking.costs.of(reply, "batch") !== null ? undefined : log.noteAttempt(call, worstUsd);
  if (noted) log.endAttempt(noted);
  const origin = { latencyMs: null, attempt: noted?.attempt, batchKey: key, failure };
  asking.store(call, reply ?? replySchema.parse({ text: "" }), origin);
  return failure;
}

/**
 * Polls a batch once, and stores what it has. It is closed only when every request is accounted for.
 * A candidate job whose results are another's is struck off.
 */
export async function collect(asking: Asking, api: BatchApi, batch: Batch): Promise<Collected> {
  const { journal, writer } = asking;
  const calls = new Map(batch.tasks.map((call, index) => [keyOf(batch.tag, index), call]));
  const isCandidate = batch.found || batch.jobIds.length > 1;
  const errors = new Map<Call, { message: string; mayPass: boolean }>();
  let job: BatchJob = { status: "" };

  for (const jobId of batch.jobIds) {
    job = await api.poll(jobId);
    if (!job.results) continue;
    const [stored, seen] = [keysStored(asking), new Set<string>()];
    const seenBefore = batch.stored ?? 0;
    let [foreign, unreadable] = [0, 0];
    try {
      for await (const result of job.results) {
        const call = calls.get(result.key);
        if (result.key === "") unreadable++;
        else if (!call) foreign++;
        if (!call || seen.has(result.key)) continue;
        const error = stored.has(result.key) ? result.error : store(asking, batch, call, result);
        seen.add(result.key);
        if (error !== undefined) errors.set(call, { message: error, mayPass: result.mayPass ?? true });
        // The vendor still has the rest, so the batch stays open.
        if (writer.fault !== null) return { status: job.status, queueFull: false, errors };
      }
    } finally {
      writer.log.flush();
      if (seen.size > seenBefore && writer.fault === null)
        journal.batches.update(batch, { stored: seen.size });
    }
    if (isCandidate && foreign > 0 && seen.size === 0) {
      const jobIds = batch.jobIds.filter((id) => id !== jobId);
      journal.batches.update(batch, { jobIds, found: true, notIds: [...(batch.notIds ?? []), jobId] });
      continue;
    }
    const expected = unreadable > 0 ? calls.size : Math.min(calls.size, job.leastResults ?? calls.size);
    const found = [...calls.keys()].filter((key) => seen.has(key) || stored.has(key)).length;
    if (found < expected) throw new Unaccounted(found, expected);
    // Of a job that ended early, only a second download of the same length shows that the first was whole.
    if (found < calls.size && seen.size < seenBefore) throw new Unaccounted(seen.size, seenBefore);
    if (found < calls.size && seen.size > seenBefore) continue;

    journal.batches.update(batch, {
      ended: job.status,
      jobIds: [jobId],
      found: undefined,
      stored: undefined,
    });
    for (const [key, call] of calls) {
      const instead = seen.has(key) ? "a reply that is set aside" : "no reply for it";
      const { message = instead, mayPass = true } = errors.get(call) ?? {};
      if (journal.answered.has(callKey(call))) errors.delete(call);
      else errors.set(call, { message: `Its batch ended (${job.status}) with ${message}.`, mayPass });
    }
    return { status: job.status, queueFull: Boolean(job.queueFull), errors };
  }
  return { status: job.status, queueFull: false, errors };
}
