// Enough to read a run, without loading the scheduler.
export {
  defaultFolderName,
  identityOf,
  type PlanEntry,
  RUN_FORMAT_VERSION,
  type RunIdentity,
  type RunInfo,
  type StoredReply,
  type Task,
  taskKey,
  tasksOf,
} from "./format.ts";
export { isRun, pathInRun, type Run, readReplies, readRun } from "./read-run.ts";
