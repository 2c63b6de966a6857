export { datasetSheet, type Overview, overview } from "./derive/overview.ts";
export { type RenderOptions, renderDataset } from "./derive/render.ts";
export { type SampleOptions, sampleDataset } from "./derive/sample.ts";
export { buildDataset, type SourceAlert } from "./folder/builder.ts";
export * from "./folder/index.ts";
export type { Skipped } from "./import/found.ts";
export { type ImportOptions, type ImportResult, importDataset } from "./import/import-dataset.ts";
export { simulateDataset } from "./simulate/index.ts";
export * from "./table/index.ts";
