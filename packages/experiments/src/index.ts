export * from "./compare/index.ts";
export { type ImportRunOptions, type ImportRunResult, importRun } from "./import/import-run.ts";
export { PUBLISHED } from "./published/index.ts";
export * from "./run/index.ts";
export * from "./score/index.ts";
export * from "./second-pass/index.ts";
