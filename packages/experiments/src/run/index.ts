export { conversationsOf } from "./conversation.ts";
export { type ExecuteOptions, execute, type RunResult } from "./execute.ts";
export { type FirstPassOptions, firstPass } from "./first-pass.ts";
export { checkReach } from "./horizon.ts";
export { type Preview, preview } from "./preview.ts";
export type { AlertSource } from "./source.ts";
export type { StudiedAlert, Study } from "./study.ts";
