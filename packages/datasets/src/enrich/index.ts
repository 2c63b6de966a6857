export { type EnrichOptions, type EnrichResult, enrichDataset } from "./enrich-dataset.ts";
