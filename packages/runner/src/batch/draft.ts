import { randomBytes } from "node:crypto";
import type { BatchApi, Prompt } from "@aab/core";
import type { Batch } from "../folder/batch-log.ts";
import type { Call } from "../folder/format.ts";
import type { Hold } from "../pool/budget.ts";
import type { Queued, Session } from "../session.ts";
import { solveTask } from "../solve.ts";
import { keyOf } from "./collect.ts";

/** Far under every vendor's limits, which also bounds our memory. */
const MOST_BYTES = 24 * 2 ** 20;
const MOST_REQUESTS = 10_000;

export interface Draft {
  batch: Batch;
  lines: string[];
  holds: Hold[];
}

/** A task's next request, or null if its study has ended. */
async function nextStep(session: Session, { task }: Queued): Promise<{ call: Call; prompt: Prompt } | null> {
  let step = null;
  const ended = await solveTask(session.job, task, async (call, prompt) => {
    step = { call, prompt };
    return null;
  });
  if (ended) session.finish(task);
  return step;
}

/**
 * Takes the tasks that fit one job, by count, size and budget, off the front of `waiting`. With `mayWait` it
 * waits for the money of the first; a run with jobs open does not, since collecting them frees some.
 */
export async function draftBatch(
  session: Session,
  api: BatchApi,
  waiting: Queued[],
  { most, mayWait }: { most: number; mayWait: boolean },
): Promise<Draft | null> {
  const { allowance } = session.options;
  // Random, since a run in another folder may be the same in every other way.
  const tag = `aab${randomBytes(8).toString("hex")}`;
  const [tasks, lines, holds] = [[] as Call[], [] as string[], [] as Hold[]];
  let [taken, bytes, worstCostUsd] = [0, 0, 0];
  try {
    for (; taken < waiting.length && lines.length < Math.min(most, MOST_REQUESTS); taken++) {
      const queued = waiting[taken] as Queued;
      const step = session.journal.isFinished(queued.task) ? null : await nextStep(session, queued);
      if (!step) continue;
      const line = api.encode(keyOf(tag, lines.length), step.prompt);
      bytes += Buffer.byteLength(line);
      if (bytes > MOST_BYTES && lines.length > 0) break;
      const usd = session.worstCostOf(step.prompt, "batch") ?? 0;
      const waits = mayWait && lines.length === 0;
      const hold = waits ? await allowance?.hold(usd, queued.place) : allowance?.tryHold(usd, queued.place);
      if (hold === null && waits) session.stopAtCeiling(usd);
      if (hold === null) break;
      if (hold) holds.push(hold);
      worstCostUsd += usd;
      tasks.push(step.call);
      lines.push(line);
    }
  } catch (error) {
    for (const hold of holds) hold.release();
    throw error;
  }
  waiting.splice(0, taken);
  if (lines.length === 0) return null;
  return {
    batch: { tag, notedAt: new Date().toISOString(), jobIds: [], ended: null, worstCostUsd, tasks },
    lines,
    holds,
  };
}
