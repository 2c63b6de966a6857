import type { LabelKind } from "@aab/core";
import type { DatasetInfo } from "./format.ts";
import { ALERCE_LABELS } from "./official.ts";

export const SIMULATED_LABELS = "the class that the simulator drew";

const KIND_OF_SOURCE = new Map<string | null, LabelKind>([
  [ALERCE_LABELS, "classifier"],
  [SIMULATED_LABELS, "simulation"],
]);

/** What labels rest on, if that is known. Older datasets and runs have only the source, which tells for two kinds. */
export function labelKindOf(about: Pick<DatasetInfo, "labelSource" | "labelKind">): LabelKind | undefined {
  return about.labelKind ?? KIND_OF_SOURCE.get(about.labelSource);
}
