// Enough to score a run, without loading what asks a model.

export { findDataset } from "./find-dataset.ts";
export { type FirstAnswers, loadFirstAnswers } from "./first-answers.ts";
export { loadRunWithReplies, type RunWithReplies } from "./load-replies.ts";
export { type LoadedRun, loadRun, type ReplyVisitor, type RunRecord } from "./load-run.ts";
export { relabel } from "./relabel.ts";
export { cohortOf, type RunScore, scoreRun } from "./score-run.ts";
