// Enough to read a dataset, without loading the decoders that build one.

export { curvesCutShort } from "../evidence/cut-short.ts";
export { EVIDENCE_FOLDER, evidenceFiles, evidenceSources } from "../evidence/format.ts";
export { madeLabels } from "../evidence/label-sources.ts";
export { type ShortCurve, shortCurves } from "../evidence/reach.ts";
export { EvidenceReader, evidenceInPacket } from "../evidence/reader.ts";
export { ALERTS_FILE, type DatasetAlert, DETAILS_FILE, INFO_FILE, labelsHash } from "./format.ts";
export { labelKindOf, SIMULATED_LABELS } from "./label-kind.ts";
export { isOfficial } from "./official.ts";
export { Dataset, isDataset, openDataset } from "./open.ts";
export { labelProbabilities } from "./probabilities.ts";
export { drawAlerts, evenByClass, type SampleSize, seededOrder } from "./spread.ts";
export { type HeldOut, lineageOf, misledStrata, type Stratum, strataOf } from "./strata.ts";
