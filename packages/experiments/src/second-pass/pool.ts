import { ALERT_CLASSES, type AlertClass, recordOf } from "@aab/core";
import { evenByClass, seededOrder } from "@aab/datasets/folder";
import { PASS_MARK } from "@aab/metrics";
import type { PlanEntry, Run } from "@aab/runner/folder";
import type { FirstReply } from "../stored/parent.ts";
import { hamiltonQuotas } from "./hamilton.ts";

/** A first pass's labelled alerts whose reply has a class and a mean self-score under 4. */
export function poolOf({ dir, info, plan }: Run, replies: ReadonlyMap<string, FirstReply>): PlanEntry[] {
  if (info.variant.pass !== "first")
    throw new Error(`${dir} is itself a second pass. Name the run that it came from.`);
  return plan.flatMap((entry) => {
    const reply = replies.get(entry.id);
    if (!entry.label || !reply?.json || !reply.hasClass || (reply.selfScore ?? PASS_MARK) >= PASS_MARK)
      return [];
    return { ...entry, repeats: 1, first: { answer: reply.json, outputTokens: reply.outputTokens } };
  });
}

export function classCounts(entries: readonly Pick<PlanEntry, "label">[]): Record<AlertClass, number> {
  return recordOf(ALERT_CLASSES, (name) => entries.filter(({ label }) => label === name).length);
}

/** Adds to a plan until it has `count` alerts, with the pool's mix of true classes as nearly as the plan so far allows. */
export function drawFromPool(
  pool: readonly PlanEntry[],
  planned: readonly PlanEntry[],
  count: number,
  seed: number,
): PlanEntry[] {
  const [quotas, have] = [hamiltonQuotas(classCounts(pool), count, seed), classCounts(planned)];
  const taken = new Set(planned.map(({ id }) => id));
  const shuffled = seededOrder(
    pool.filter(({ id }) => !taken.has(id)),
    seed,
  );
  const due = ALERT_CLASSES.flatMap((name) =>
    shuffled.filter(({ label }) => label === name).slice(0, Math.max(0, quotas[name] - have[name])),
  );
  const added = evenByClass(due, planned).slice(0, Math.max(0, count - planned.length));
  // Shuffled again, so that the order of requests says nothing of their classes.
  return [...planned, ...seededOrder(added, seed)];
}
