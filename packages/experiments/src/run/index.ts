export { firstByLimit } from "../stored/limit.ts";
export { type Conversation, conversationsOf } from "./conversation.ts";
export { readNotes, type Shots } from "./examples.ts";
export { type ExecuteOptions, execute, type Folder, folderOf, type RunResult } from "./execute.ts";
export { type FirstPassOptions, firstPass } from "./first-pass.ts";
export { checkReach } from "./horizon.ts";
export { type Preview, preview } from "./preview.ts";
export type { StudiedAlert, Study } from "./study.ts";
