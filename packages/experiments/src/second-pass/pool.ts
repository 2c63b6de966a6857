import { ALERT_CLASSES, type AlertClass, recordOf } from "@aab/core";
import { evenByClass, seededOrder } from "@aab/datasets/folder";
import { meanSelfScore, PASS_MARK } from "@aab/metrics";
import type { PlanEntry } from "@aab/runner/folder";
import { type LoadedRun, loadRun } from "../score/load-run.ts";
import { hamiltonQuotas } from "./hamilton.ts";

/** A first pass, and its labelled alerts whose reply has a class and a mean self-score under 4. */
export function loadPool(dir: string): { parent: LoadedRun; pool: PlanEntry[] } {
  const answers = new Map<string, string | null>();
  const parent = loadRun(dir, (reply, { json }) => reply.repeat === 0 && answers.set(reply.id, json));
  if (parent.info.variant.pass !== "first")
    throw new Error(`${dir} is itself a second pass. Name the run that it came from.`);
  const entries = new Map(parent.plan.map((entry) => [entry.id, entry]));
  const pool = parent.records.flatMap((record) => {
    const [entry, answer] = [entries.get(record.id), answers.get(record.id)];
    const isDoubtful =
      record.repeat === 0 && record.predicted !== null && (meanSelfScore(record) ?? PASS_MARK) < PASS_MARK;
    if (!isDoubtful || !entry?.label || !answer) return [];
    return { ...entry, repeats: 1, first: { answer, outputTokens: record.usage?.outputTokens ?? null } };
  });
  return { parent, pool };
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
