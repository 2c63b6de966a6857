import { randomBytes } from "node:crypto";
import type { BatchApi, Prompt } from "@aab/core";
import type { Asking, Queued } from "../asking.ts";
import type { Batch } from "../folder/batch-log.ts";
import type { Call } from "../folder/format.ts";
import type { Hold } from "../pool/allowance.ts";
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
export async function nextStep(
  asking: Asking,
  { task, place }: Queued,
): Promise<{ call: Call; prompt: Prompt } | null> {
  if (asking.journal.isFinished(task)) return null;
  let step = null;
  const ended = await solveTask(asking, task, async (call, prompt) => {
    step = { call, prompt };
    return null;
  });
  if (ended) {
    asking.finish(task);
    asking.options.allowance?.unreserve(place);
  }
  return step;
}

/** Makes one job of the first tasks that fit it, by count, size and budget. `refusedUsd` is set if one found no money. */
export async function draftBatch(
  asking: Asking,
  api: BatchApi,
  waiting: readonly Queued[],
  most: number,
): Promise<{ draft: Draft | null; left: Queued[]; refusedUsd: number | undefined }> {
  const { allowance } = asking.options;
  // Random, since a run in another folder may be the same in every other way.
  const tag = `aab${randomBytes(8).toString("hex")}`;
  const [tasks, lines, holds, passed] = [[] as Call[], [] as string[], [] as Hold[], [] as Queued[]];
  let [taken, bytes, worstCostUsd] = [0, 0, 0];
  let refusedUsd: number | undefined;
  try {
    for (; taken < waiting.length && lines.length < Math.min(most, MOST_REQUESTS); taken++) {
      const queued = waiting[taken] as Queued;
      // Once money is short nothing is begun, but a conversation further back may have its own set apart.
      if (refusedUsd !== undefined && asking.costs.stepsOf(queued.task) === 0) {
        passed.push(queued);
        continue;
      }
      const step = await nextStep(asking, queued);
      if (!step) continue;
      const line = api.encode(keyOf(tag, lines.length), step.prompt);
      if (bytes + Buffer.byteLength(line) > MOST_BYTES && lines.length > 0) break;
      const usd = asking.costs.worstCostOf(step.prompt, "batch") ?? 0;
      const need = asking.costs.needFrom(step.call.step ?? 0, step.prompt, "batch");
      const isReserved = !asking.writer.info.manySteps || allowance?.tryReserve(need, queued.place);
      const hold = isReserved === false ? null : allowance?.tryHold(usd, queued.place);
      if (hold === null) {
        refusedUsd ??= need.aloneUsd;
        passed.push(queued);
        continue;
      }
      if (hold) holds.push(hold);
      bytes += Buffer.byteLength(line);
      worstCostUsd += usd;
      tasks.push(step.call);
      lines.push(line);
    }
  } catch (error) {
    for (const hold of holds) hold.release();
    throw error;
  }
  const left = [...passed, ...waiting.slice(taken)];
  const batch = { tag, notedAt: new Date().toISOString(), jobIds: [], ended: null, worstCostUsd, tasks };
  return { draft: lines.length === 0 ? null : { batch, lines, holds }, left, refusedUsd };
}
