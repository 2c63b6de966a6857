export { type EnrichOptions, enrichDataset } from "./enrich-dataset.ts";
