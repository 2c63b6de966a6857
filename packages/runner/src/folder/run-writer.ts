import { appendFileSync, existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { explainFullDisk, writeJson, writeJsonLines } from "@aab/core/files";
import { BatchLog } from "./batch-log.ts";
import {
  differences,
  INFO_FILE,
  identityOf,
  PLAN_FILE,
  type PlanEntry,
  RUN_FORMAT_VERSION,
  type RunIdentity,
  type RunInfo,
  runInfoSchema,
  SET_ASIDE_FILE,
  type StoredReply,
  storedReplySchema,
} from "./format.ts";
import { LOCK_FOLDER, lockRun } from "./lock.ts";
import { readLog } from "./read-log.ts";
import { isRun, pathFromRun, type Run, readRun } from "./read-run.ts";
import { ReplyLog } from "./reply-log.ts";

/** A run as its maker describes it. Paths are from the working directory. */
export type RunDescription = Omit<RunInfo, "formatVersion" | "identity" | "createdAt" | "examples"> &
  Partial<Pick<RunInfo, "examples">>;

// What a process killed while it was creating the folder may have left.
const LEFTOVERS = [LOCK_FOLDER, PLAN_FILE, `${PLAN_FILE}.tmp`, `${INFO_FILE}.tmp`, ".DS_Store"];

/** The run that a folder already holds, if any. Another run, or other files, are refused. */
export function existingRun(dir: string, wanted: RunIdentity): Run | null {
  if (!isRun(dir)) {
    if (!existsSync(dir) || readdirSync(dir).every((name) => LEFTOVERS.includes(name))) return null;
    throw new Error(
      `${dir} holds other files, and no ${INFO_FILE}. Choose a new or empty folder with --out.`,
    );
  }
  const run = readRun(dir);
  const changed = differences(run.info, wanted);
  if (changed.length === 0) return run;
  throw new Error(
    `${dir} holds a run of ${run.info.name} with another ${changed.join(" and ")}. Give the same settings to resume it, or choose another folder with --out.`,
  );
}

/** The one writer of a run folder. */
export class RunWriter {
  readonly dir: string;
  readonly identity: string;
  readonly replies: ReplyLog;
  readonly batches: BatchLog;
  #plan: readonly PlanEntry[];
  readonly #lock: { release: () => Promise<void>; lost: boolean };

  private constructor(
    dir: string,
    identity: string,
    plan: readonly PlanEntry[],
    lock: { release: () => Promise<void>; lost: boolean },
  ) {
    this.dir = dir;
    this.#plan = plan;
    this.#lock = lock;
    this.identity = identity;
    this.batches = new BatchLog(dir);
    this.replies = new ReplyLog(dir);
  }

  /** Creates or resumes a run. `planFor` is given the plan so far, once no other process can change it. */
  static async open(
    dir: string,
    description: RunDescription,
    planFor: (planned: readonly PlanEntry[]) => readonly PlanEntry[],
  ): Promise<RunWriter> {
    existingRun(dir, description);
    mkdirSync(dir, { recursive: true });
    const lock = {
      lost: false,
      release: await lockRun(dir, () => {
        lock.lost = true;
      }),
    };
    try {
      const before = existingRun(dir, description);
      const plan = planFor(before?.plan ?? []);
      if (!isDeepStrictEqual(plan, before?.plan)) writeJsonLines(join(dir, PLAN_FILE), plan);
      const info = infoFor(dir, description, before?.info);
      if (!isDeepStrictEqual(info, before?.info)) writeJson(join(dir, INFO_FILE), info);
      return new RunWriter(dir, info.identity, plan, lock);
    } catch (error) {
      await lock.release();
      throw explainFullDisk(error, dir);
    }
  }

  get plan(): readonly PlanEntry[] {
    return this.#plan;
  }

  /** Why nothing more should be bought. */
  get fault(): string | null {
    return this.#lock.lost ? `Another aab process took over ${this.dir}.` : this.replies.fault;
  }

  replacePlan(plan: readonly PlanEntry[]): void {
    if (this.fault !== null || isDeepStrictEqual(plan, this.#plan)) return;
    writeJsonLines(join(this.dir, PLAN_FILE), plan);
    this.#plan = plan;
  }

  /** What the replies that were set aside cost. A ceiling counts it. */
  setAsideUsd(): number {
    let usd = 0;
    readLog(join(this.dir, SET_ASIDE_FILE), storedReplySchema, ({ costUsd }) => {
      usd += costUsd ?? 0;
    });
    return usd;
  }

  setAside(reply: StoredReply): void {
    appendFileSync(join(this.dir, SET_ASIDE_FILE), `${JSON.stringify(reply)}\n`);
  }

  async close(): Promise<void> {
    try {
      await this.replies.close();
    } finally {
      await this.#lock.release();
    }
  }
}

function infoFor(dir: string, description: RunDescription, before: RunInfo | undefined): RunInfo {
  const { dataset, parent, host } = description;
  return runInfoSchema.parse({
    formatVersion: RUN_FORMAT_VERSION,
    identity: identityOf(description),
    createdAt: new Date().toISOString(),
    ...description,
    ...before,
    host: before?.host ?? host,
    dataset: { ...dataset, path: pathFromRun(dir, dataset.path) },
    parent: parent && { ...parent, path: pathFromRun(dir, parent.path) },
  });
}
