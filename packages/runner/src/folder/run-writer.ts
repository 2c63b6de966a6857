import { appendFileSync, existsSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { explainFullDisk, writeJson, writeJsonLines } from "@aab/core/files";
import { BatchLog } from "./batch-log.ts";
import {
  BATCHES_FILE,
  differences,
  formatVersionFor,
  INFO_FILE,
  identityOf,
  PLAN_FILE,
  type PlanEntry,
  REPLIES_FILE,
  type RunIdentity,
  type RunInfo,
  runInfoSchema,
  SET_ASIDE_FILE,
  type SetAsideReply,
  SPARE_FILE,
  setAsideSchema,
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

const holdsAny = (dir: string, files: readonly string[]) =>
  files.some((file) => statSync(join(dir, file), { throwIfNoEntry: false })?.size);

/** Whether a run's settings have been seen to work, or are being tried in a batch. */
export function hasBegun(dir: string): boolean {
  return holdsAny(dir, [REPLIES_FILE, SPARE_FILE, BATCHES_FILE]);
}

/**
 * The run that a folder already holds, if any. Another run, or other files, are refused. One that bought
 * nothing gives way, so that a rejected setting can be changed.
 */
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
  if (!hasBegun(dir) && !holdsAny(dir, [SET_ASIDE_FILE])) return null;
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
      const info = infoFor(dir, description, hasBegun(dir) ? before?.info : undefined);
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

  repliesSetAside(): SetAsideReply[] {
    const replies: SetAsideReply[] = [];
    readLog(join(this.dir, SET_ASIDE_FILE), setAsideSchema, (reply) => replies.push(reply));
    return replies;
  }

  setAside(reply: SetAsideReply): void {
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
  return runInfoSchema.strict().parse({
    ...(before ?? {
      formatVersion: formatVersionFor(description),
      identity: identityOf(description),
      createdAt: new Date().toISOString(),
      ...description,
    }),
    host: before?.host ?? host,
    dataset: { ...dataset, path: pathFromRun(dir, dataset.path) },
    parent: parent && { ...parent, path: pathFromRun(dir, parent.path) },
  });
}
