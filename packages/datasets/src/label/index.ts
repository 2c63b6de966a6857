// Enough to match labels to alerts, without loading what builds a dataset.

export { sightingOf } from "./alerts.ts";
export { openLabelSets, openLabels } from "./label-files.ts";
