export { readConfig } from "./config.ts";
export type { SuiteError } from "./each.ts";
export type { Entry, Overrides } from "./entries.ts";
export { type Estimate, estimate } from "./estimate.ts";
export { estimateSuite, type SuiteEstimate } from "./estimate-suite.ts";
export {
  type Experiment,
  type Hooks,
  planFirstPass,
  planSecondPass,
  runExperiment,
  type SecondPassPlan,
} from "./experiment.ts";
export { forewarnOfMany } from "./forewarn.ts";
export { type Configured, withConfig } from "./one-step.ts";
export { type JudgePlan, type JudgeRequest, planJudge } from "./plan-judge.ts";
export { type LoosePackets, planLoosePackets } from "./plan-packets.ts";
export type { SuiteOptions } from "./plan-suite.ts";
export {
  auditBeside,
  isWhole,
  runSuite,
  type SuiteResult,
} from "./run-suite.ts";
export { planSameRun } from "./same-run.ts";
