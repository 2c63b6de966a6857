// Enough to match labels to alerts, without loading what builds a dataset.

export type { GivenLabels } from "@aab/catalogues";
export { sightingOf } from "./alerts.ts";
export { type LabelSet, openLabelSets, openLabels } from "./label-files.ts";
