export { type RunOptions, type RunResult, runModel } from "./run/run-model.ts";
export * from "./score/index.ts";
