export { ask } from "./ask.ts";
export * from "./folder/index.ts";
export { existingRun, hasBegun, type RunDescription, RunWriter } from "./folder/run-writer.ts";
export { type Allowance, Budget } from "./money/budget.ts";
export { inputTokensOf, worstCost } from "./money/estimate.ts";
export { DEFAULT_POLICY, type RetryPolicy } from "./schedule/scheduler.ts";
export { isSameModel } from "./served-model.ts";
export type { AskOptions, AskResult, Job, Progress } from "./session.ts";
