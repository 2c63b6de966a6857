import { evenByClass, seededOrder } from "@aab/datasets/folder";
import type { PlanEntry } from "@aab/runner/folder";

export const ORDER_SEED = "plan";

/** The alerts that a fresh run with this limit asks about, whatever order they are given in. */
export function firstByLimit<Alert extends Pick<PlanEntry, "id" | "label">>(
  entries: readonly Alert[],
  limit: number,
): Alert[] {
  return evenByClass(seededOrder(entries, ORDER_SEED)).slice(0, limit);
}
