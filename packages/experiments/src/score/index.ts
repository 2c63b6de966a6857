// Enough to score a run, without loading what asks a model.

export * from "../judge/index.ts";
export { fingerprintOf, withDistinctNames } from "./distinct-names.ts";
export type { ReplyClaims } from "./fact-checker.ts";
export { claimsOf, type RunFacts } from "./facts.ts";
export { findDataset } from "./find-dataset.ts";
export { type FirstAnswers, loadFirstAnswers } from "./first-answers.ts";
export { type GivenLabels, type LabelsOptions, readGivenLabels } from "./given-labels.ts";
export type { LabelComparison } from "./label-sets.ts";
export { loadLabelledRun as loadRun, loadRuns } from "./labelled-run.ts";
export { loadRunWithReplies, type RunWithReplies } from "./load-replies.ts";
export { type LoadedRun, loadRun as loadRunAsAsked, type ReplyVisitor, type RunRecord } from "./load-run.ts";
export { relabel, withGivenLabels } from "./relabel.ts";
export { runsIn } from "./runs-in.ts";
export { cohortOf, type RunScore, scoreRun } from "./score-run.ts";
export { narrow, restrictTo, type Subset, withinLimits } from "./subset.ts";
