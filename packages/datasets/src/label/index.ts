// Enough to match labels to alerts, without loading what builds a dataset.
export { sightingOf } from "./alerts.ts";
export { type GivenLabels, type LabelSet, openLabelSets, openLabels } from "./label-files.ts";
