// Enough to match labels to alerts, without loading what builds a dataset.
export type { CatalogueOptions } from "./catalogue.ts";
export type { LabelSummary, TableSummary } from "./cross-match.ts";
export { type Sighting, sightingOf } from "./evidence.ts";
export { type GivenLabels, type LabelSet, openLabelSets, openLabels } from "./label-files.ts";
export { type LookUp, openLookUp } from "./look-up.ts";
export { explainLabels } from "./words.ts";
