// Replies that named another model were paid for, and can be taken back once it is known whose they are.
import { readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { readLog } from "@aab/files";
import { BatchLog } from "./folder/batch-log.ts";
import {
  type Call,
  differences,
  SET_ASIDE_FILE,
  type SetAsideReply,
  setAsideSchema,
} from "./folder/format.ts";
import { receiptOf } from "./folder/journal.ts";
import { readRun } from "./folder/read-run.ts";
import type { RunWriter } from "./folder/run-writer.ts";

/** Of a run's replies set aside, the whole ones that named another model, and have not been asked for again since. */
export function ofOtherModels(replies: readonly SetAsideReply[]): SetAsideReply[] {
  const retired = new Set(replies.filter(({ askedAgain }) => askedAgain).map(receiptOf));
  return replies.filter((reply) => reply.failure === undefined && !retired.has(receiptOf(reply)));
}

/** A run that asked the very same of a model by another name, and was answered by this run's model. */
export interface Predecessor {
  dir: string;
  /** What it set aside that this run may take over. */
  replies: SetAsideReply[];
  /** What it has paid for in jobs that are not collected yet. */
  uncollected: Call[];
}

/** Looks in the folders beside this run's. `isOurs` is asked of each served name. */
export function predecessorsOf(
  { dir, info, log }: RunWriter,
  isOurs: (served: string | null) => boolean,
): Predecessor[] {
  const found: Predecessor[] = [];
  const parent = dirname(resolve(dir));
  // One that was taken over and then asked for again must not come back.
  const retired = new Set(log.journal.setAside.map(receiptOf));
  for (const folder of readdirSync(parent).map((name) => join(parent, name))) {
    try {
      const setAside: SetAsideReply[] = [];
      readLog(join(folder, SET_ASIDE_FILE), setAsideSchema, (reply) => setAside.push(reply));
      const ours = ofOtherModels(setAside).filter(({ servedModel }) => isOurs(servedModel));
      if (ours.length === 0) continue;
      const { info: other } = readRun(folder);
      const renamed = { ...other, model: { ...other.model, id: info.model.id } };
      if (other.model.id === info.model.id || differences(renamed, info).length > 0) continue;
      found.push({
        dir: folder,
        replies: ours
          // Its attempts are numbered in its own journal.
          .map(({ attempt: _attempt, ...reply }) => reply)
          // A later step answers what the other model said before it.
          .filter((reply) => !reply.step && !retired.has(receiptOf(reply))),
        uncollected: new BatchLog(folder).open.flatMap(({ jobIds, tasks }) =>
          jobIds.length > 0 ? tasks : [],
        ),
      });
    } catch {
      // Whatever else lies there is no concern of this run.
    }
  }
  return found;
}
