export { type AskOptions, type AskResult, ask, DEFAULT_CONCURRENCY, type Job, type Progress } from "./ask.ts";
export * from "./folder/index.ts";
export { existingRun, type RunDescription, RunWriter } from "./folder/run-writer.ts";
export { DEFAULT_POLICY, type RetryPolicy } from "./schedule/scheduler.ts";
