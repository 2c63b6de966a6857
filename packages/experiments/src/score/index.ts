// Enough to score a run, without loading what asks a model.
export type { JudgeAgreement } from "@aab/metrics";
export { isAuthorOf, splitJudges } from "../stored/author.ts";
export { findDataset } from "../stored/find-dataset.ts";
export { readAnswers } from "../stored/replies.ts";
export { runsIn } from "../stored/runs-in.ts";
export { fingerprintOf, withDistinctNames } from "./distinct-names.ts";
export { agreementWithExperts, type ExpertGradesOf } from "./experts.ts";
export { claimsOf } from "./facts.ts";
export { loadFirstAnswers } from "./first-answers.ts";
export { type GivenLabels, type LabelsOptions, readGivenLabels } from "./given-labels.ts";
export { type JudgedGrades, judgedGradesOf, type LoadedJudge, loadJudge } from "./load-judge.ts";
export { loadRun, loadRuns, loadRunWithReplies } from "./load-run.ts";
export type { LoadedRun, RunRecord } from "./loaded-run.ts";
export { withGivenLabels } from "./relabel.ts";
export { type JudgeScore, scoreJudge } from "./score-judge.ts";
export { type RunScore, scoreRun } from "./score-run.ts";
export { narrow, readSubset, restrictTo, type Subset, withinLimits } from "./subset.ts";
