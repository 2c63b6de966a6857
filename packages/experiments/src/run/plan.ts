import { partATruth, type Variant } from "@aab/core";
import { type DatasetAlert, evenByClass, seededOrder } from "@aab/datasets/folder";
import type { PlanEntry } from "@aab/runner";

export interface Selection {
  limit?: number | undefined;
  repeats?: number | undefined;
}

export function planEntry(
  { id, oid, candid, label, metadata }: DatasetAlert,
  repeats: number,
  without: Variant["without"] = null,
): PlanEntry {
  return { id, oid, candid, label, truth: without === "metadata" ? null : partATruth(metadata), repeats };
}

/**
 * The plan after a command, and the part of it that the command wants. Alerts already planned come
 * first, so that neither a higher limit nor new labels buy anything twice.
 */
export function extendPlan(
  planned: readonly PlanEntry[],
  alerts: readonly DatasetAlert[],
  { limit, repeats = 1 }: Selection,
  { without }: Variant,
): { plan: PlanEntry[]; wanted: PlanEntry[] } {
  const unplanned = new Map(alerts.map((alert) => [alert.id, alert]));
  const kept = planned.map((entry) => {
    const label = unplanned.has(entry.id) ? (unplanned.get(entry.id)?.label ?? null) : entry.label;
    unplanned.delete(entry.id);
    return { ...entry, label };
  });
  // Shuffled, so that a run that stops early has a fair sample. Labels matter only under a limit.
  const shuffled = seededOrder([...unplanned.values()], "plan");
  const added =
    limit === undefined ? shuffled : evenByClass(shuffled, kept).slice(0, Math.max(0, limit - kept.length));

  const all = [...kept, ...added.map((alert) => planEntry(alert, repeats, without))];
  const wanted = all.slice(0, limit).map((entry) => ({ ...entry, repeats }));
  const plan = all.map((entry, index) =>
    index < wanted.length ? { ...entry, repeats: Math.max(entry.repeats, repeats) } : entry,
  );
  return { plan, wanted };
}
