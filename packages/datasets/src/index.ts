export { buildDataset, type SourceAlert } from "./folder/builder.ts";
export * from "./folder/index.ts";
