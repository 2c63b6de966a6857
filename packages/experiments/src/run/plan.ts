import type { Variant } from "@aab/core";
import { type Dataset, type DatasetAlert, evenByClass, seededOrder } from "@aab/datasets/folder";
import type { PlanEntry } from "@aab/runner";
import type { Survey } from "@aab/surveys";
import type { RunSettings } from "../options.ts";
import { firstByLimit, ORDER_SEED } from "../stored/limit.ts";

export function planEntry(
  { id, oid, candid, label, metadata }: DatasetAlert,
  survey: Survey,
  repeats: number,
  without: Variant["without"] = null,
): PlanEntry {
  return {
    id,
    oid,
    candid,
    label,
    truth: without === "metadata" ? null : survey.partATruth(metadata),
    repeats,
  };
}

/** What a limit means in a plan: a fresh run's alerts if the plan has them all, and otherwise its first. */
function withinLimit(
  plan: readonly PlanEntry[],
  alerts: readonly DatasetAlert[],
  limit: number,
): PlanEntry[] {
  const fresh = new Set(firstByLimit(alerts, limit).map(({ id }) => id));
  const shared = plan.filter(({ id }) => fresh.has(id));
  return shared.length === fresh.size ? shared : plan.slice(0, limit);
}

/**
 * The plan after a command, and the part of it that the command wants. Alerts already planned come
 * first, so that neither a higher limit nor new labels buy anything twice.
 */
export function extendPlan(
  planned: readonly PlanEntry[],
  { alerts, survey }: Pick<Dataset, "alerts" | "survey">,
  { limit, repeats = 1 }: Pick<RunSettings, "limit" | "repeats">,
  { without }: Variant,
): { plan: PlanEntry[]; wanted: PlanEntry[] } {
  const unplanned = new Map(alerts.map((alert) => [alert.id, alert]));
  const kept = planned.map((entry) => {
    const label = unplanned.has(entry.id) ? (unplanned.get(entry.id)?.label ?? null) : entry.label;
    unplanned.delete(entry.id);
    return { ...entry, label };
  });
  // Shuffled, so that a run that stops early has a fair sample. Labels matter only under a limit.
  const shuffled = seededOrder([...unplanned.values()], ORDER_SEED);
  const added =
    limit === undefined ? shuffled : evenByClass(shuffled, kept).slice(0, Math.max(0, limit - kept.length));

  const all = [...kept, ...added.map((alert) => planEntry(alert, survey, repeats, without))];
  const chosen = new Set(limit === undefined ? all : withinLimit(all, alerts, limit));
  const wanted = [...chosen].map((entry) => ({ ...entry, repeats }));
  const plan = all.map((entry) =>
    chosen.has(entry) ? { ...entry, repeats: Math.max(entry.repeats, repeats) } : entry,
  );
  return { plan, wanted };
}
