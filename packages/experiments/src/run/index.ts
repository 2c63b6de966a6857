export { readNotes, type Shots } from "./examples.ts";
export { type ExecuteOptions, execute, folderOf, type Place, type RunResult, type Study } from "./execute.ts";
export { type FirstPassOptions, firstPass } from "./first-pass.ts";
export { type Preview, preview } from "./preview.ts";
