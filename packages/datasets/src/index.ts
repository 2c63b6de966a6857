export { buildDataset, type SourceAlert } from "./folder/builder.ts";
export * from "./folder/index.ts";
export type { Skipped } from "./import/found.ts";
export { type ImportOptions, type ImportResult, importDataset } from "./import/import-dataset.ts";
export { simulateDataset } from "./simulate/index.ts";
export * from "./table/index.ts";
