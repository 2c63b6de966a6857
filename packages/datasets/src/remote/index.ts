export { alerceDataset, mjdOf } from "./alerce.ts";
export { type FairDatasetOptions, fairDataset } from "./from-tables.ts";
export { readObjectList } from "./object-list.ts";
export { pullDataset } from "./pull.ts";
