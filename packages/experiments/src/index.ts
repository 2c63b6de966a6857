export * from "./compare/index.ts";
export { type ImportRunOptions, type ImportRunResult, importRun } from "./import/import-run.ts";
export { PUBLISHED } from "./published/index.ts";
export { type RunOptions, type RunResult, runModel } from "./run/run-model.ts";
export * from "./score/index.ts";
