// Enough to read a dataset, without loading the decoders that build one.
export {
  DATASET_FORMAT_VERSION,
  type DatasetAlert,
  type DatasetInfo,
  hashByAlert,
  labelsHash,
} from "./format.ts";
export { Dataset, isDataset, openDataset } from "./open.ts";
export { evenByClass, seededOrder } from "./spread.ts";
