// Enough to read a run, without loading the scheduler.
export { type Bookmark, bookmarkOf } from "./bookmark.ts";
export {
  callKey,
  defaultFolderName,
  differences,
  identityOf,
  type PlanEntry,
  type RunInfo,
  type StoredReply,
  type Task,
  taskKey,
  tasksOf,
} from "./format.ts";
export { Journal } from "./journal.ts";
export type { Spending } from "./ledger.ts";
export { isRun, pathInRun, type Run, readRun } from "./read-run.ts";
