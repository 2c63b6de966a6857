// Replies that named another model were paid for, and can be taken back once it is known whose they are.
import { readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { readLog } from "./folder/append-log.ts";
import { callKey, differences, SET_ASIDE_FILE, type SetAsideReply, setAsideSchema } from "./folder/format.ts";
import { receiptOf } from "./folder/journal.ts";
import { readRun } from "./folder/read-run.ts";
import type { RunWriter } from "./folder/run-writer.ts";

/** Of a run's replies set aside, the whole ones that named another model, and that no later choice has retired. */
export function ofOtherModels(replies: readonly SetAsideReply[]): SetAsideReply[] {
  const retired = new Set(replies.filter(({ askedAgain }) => askedAgain).map(receiptOf));
  return replies.filter((reply) => reply.failure === undefined && !retired.has(receiptOf(reply)));
}

/** What runs beside this one set aside, where they asked the very same of a model by another name. */
export function setAsideBeside({ dir, info, log }: RunWriter): SetAsideReply[] {
  const found: SetAsideReply[] = [];
  const parent = dirname(resolve(dir));
  for (const name of log.journal.answered.size === 0 ? readdirSync(parent) : []) {
    try {
      const replies: SetAsideReply[] = [];
      readLog(join(parent, name, SET_ASIDE_FILE), setAsideSchema, (reply) => replies.push(reply));
      if (replies.length === 0) continue;
      const { info: other } = readRun(join(parent, name));
      const renamed = { ...other, model: { ...other.model, id: info.model.id } };
      if (other.model.id === info.model.id || differences(renamed, info).length > 0) continue;
      // Its attempts are numbered in its own journal.
      found.push(...ofOtherModels(replies).map(({ attempt: _attempt, ...reply }) => reply));
    } catch {
      // Whatever else lies there is no concern of this run.
    }
  }
  return [...new Map(found.map((reply) => [callKey(reply), reply])).values()];
}
