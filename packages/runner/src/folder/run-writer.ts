import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import {
  contentsOf,
  explainUnwritable,
  type FolderLock,
  LOCK_FOLDER,
  lockFolder,
  writeJson,
  writeJsonLines,
  writeWhole,
  writingTo,
} from "@aab/files";
import { isSameModel } from "../served-model.ts";
import {
  BATCHES_FILE,
  differences,
  formatVersionFor,
  type IdentityPart,
  INFO_FILE,
  identityOf,
  PLAN_FILE,
  type PlanEntry,
  REPLIES_FILE,
  type RunIdentity,
  type RunInfo,
  runInfoSchema,
  SET_ASIDE_FILE,
  SPARE_FILE,
} from "./format.ts";
import { JournalWriter } from "./journal-writer.ts";
import { isRun, pathFromRun, type Run, readRun } from "./read-run.ts";

/** A run as its maker describes it. Paths are from the working directory. */
export type RunDescription = Omit<RunInfo, "formatVersion" | "identity" | "createdAt" | "examples"> &
  Partial<Pick<RunInfo, "examples">>;

// What a process killed before it wrote run.json may have left.
const LEFTOVERS = [LOCK_FOLDER, `${INFO_FILE}.tmp`];

const WORDS: Partial<Record<IdentityPart, string>> = {
  inputsHash: "dataset",
  sourceHash: "source",
  evidence: "state of the dataset's evidence",
};

const holdsAny = (dir: string, files: readonly string[]) =>
  files.some(
    (file) => existsSync(join(dir, file)) && statSync(join(dir, file), { throwIfNoEntry: false })?.size,
  );

/** Whether a run's settings have been seen to work, or are being tried in a batch. */
export function hasBegun(dir: string): boolean {
  return holdsAny(dir, [REPLIES_FILE, SPARE_FILE, BATCHES_FILE]);
}

/**
 * The run that a folder already holds, if any. Another run, or other files, are refused. One that bought
 * nothing gives way, so that a rejected setting can be changed.
 */
export function existingRun(dir: string, wanted: RunIdentity & Pick<RunInfo, "standsFor">): Run | null {
  if (!isRun(dir)) {
    if (!existsSync(dir)) return null;
    if (!statSync(dir).isDirectory())
      throw new Error(`${dir} is a file, where a folder is needed. Choose another place with \`out\`.`);
    if (contentsOf(dir).every((name) => LEFTOVERS.includes(name))) return null;
    throw new Error(
      `${dir} holds other files, and no ${INFO_FILE}. Choose a new or empty folder with \`out\`.`,
    );
  }
  const run = readRun(dir);
  const changed = differences(run.info, wanted);
  const [was, now] = [run.info.standsFor, wanted.standsFor];
  if (was && now && !isSameModel(was, now) && !changed.includes("model")) changed.unshift("model");
  if (changed.length === 0) return run;
  if (!hasBegun(dir) && !holdsAny(dir, [SET_ASIDE_FILE])) return null;
  throw new Error(
    `${dir} holds a run of ${run.info.name} with another ${changed.map((part) => WORDS[part] ?? part).join(" and ")}. Give the same settings to resume it, or choose another folder with \`out\`.`,
  );
}

/** The one writer of a run folder. */
export class RunWriter {
  readonly dir: string;
  info: RunInfo;
  plan: readonly PlanEntry[];
  log: JournalWriter;
  readonly #lock: FolderLock;

  private constructor({ dir, info, plan }: Run, lock: FolderLock) {
    this.dir = dir;
    this.info = info;
    this.plan = plan;
    this.#lock = lock;
    this.log = new JournalWriter(dir, info.manySteps);
  }

  /** Creates or resumes a run. `planFor` is given the plan so far, once no other process can change it. */
  static async open(
    dir: string,
    description: RunDescription,
    planFor: (planned: readonly PlanEntry[]) => readonly PlanEntry[],
  ): Promise<RunWriter> {
    existingRun(dir, description);
    const lock = await lockFolder(dir);
    try {
      const before = existingRun(dir, description);
      const plan = [...planFor(before?.plan ?? [])];
      const info = infoFor(dir, description, hasBegun(dir) ? before?.info : undefined);
      // The plan of a run that gave way must not outlast a crash here.
      if (!before) rmSync(join(dir, PLAN_FILE), { force: true });
      if (!isDeepStrictEqual(info, before?.info)) writeJson(join(dir, INFO_FILE), info);
      if (!isDeepStrictEqual(plan, before?.plan)) writeJsonLines(join(dir, PLAN_FILE), plan);
      return new RunWriter({ dir, info, plan }, lock);
    } catch (error) {
      await lock.release();
      throw explainUnwritable(error, dir);
    }
  }

  /** Why nothing more should be bought. */
  get fault(): string | null {
    return this.#lock.fault ?? this.log.fault;
  }

  replacePlan(plan: readonly PlanEntry[]): void {
    if (this.fault !== null || isDeepStrictEqual(plan, this.plan)) return;
    writingTo(this.dir, () => writeJsonLines(join(this.dir, PLAN_FILE), plan));
    this.plan = plan;
  }

  /** Records that the user takes these served names for the run's own model. */
  adopt(names: readonly string[]): void {
    if (names.length > 0) this.#mark({ adopted: [...new Set([...(this.info.adopted ?? []), ...names])] });
  }

  /**
   * Sets replies aside, so that their alerts are asked again. `reasons` has the outcome of each, by its call. What it
   * returns is for when asking has ended: it puts them back unless others have come or are coming, and says if it did.
   */
  async askAgain(reasons: ReadonlyMap<string, string>): Promise<() => Promise<boolean>> {
    if (this.info.manySteps) throw new Error("Replies of a run with many steps cannot be asked for again.");
    // In the order in which they go back, so that no crash leaves a paid reply in neither file.
    const files = [REPLIES_FILE, SET_ASIDE_FILE, INFO_FILE]
      .map((name) => join(this.dir, name))
      .map((path) => ({ path, content: existsSync(path) ? readFileSync(path) : null }));
    this.#mark({});
    await this.log.close();
    writingTo(this.dir, () => this.log.retire(reasons));
    await this.log.close();
    this.log = new JournalWriter(this.dir, this.info.manySteps);
    const { answered, setAside, batches } = this.log.journal;
    const [replies, open] = [answered.size + setAside.length, new Set(batches.open)];

    return async () => {
      const isUnchanged =
        answered.size + setAside.length === replies && batches.open.every((batch) => open.has(batch));
      if (!isUnchanged || this.fault !== null) return false;
      await this.log.close();
      for (const { path, content } of files) {
        if (content) writeWhole(path, content);
        else rmSync(path, { force: true });
      }
      return true;
    };
  }

  /** Needs format 2, since a reader of format 1 would not show that replies were adopted or asked for again. */
  #mark(changes: Partial<RunInfo>): void {
    this.info = { ...this.info, ...changes, formatVersion: Math.max(2, this.info.formatVersion) };
    writingTo(this.dir, () => writeJson(join(this.dir, INFO_FILE), this.info));
  }

  async close(): Promise<void> {
    try {
      await this.log.close();
    } finally {
      await this.#lock.release();
    }
  }
}

function infoFor(dir: string, description: RunDescription, before: RunInfo | undefined): RunInfo {
  const { dataset, parent, host, name, named, providerCode, protocol } = description;
  return runInfoSchema.strict().parse({
    ...(before ?? {
      formatVersion: formatVersionFor(description),
      identity: identityOf(description),
      createdAt: new Date().toISOString(),
      ...description,
    }),
    ...(before && !before.named && named && { name, named: { ...named, later: true } }),
    // Importing a file again may declare its name and its protocol anew.
    ...(before?.origin === "import" && { name }),
    ...(before && before.protocol !== protocol && { protocol, formatVersion: formatVersionFor(description) }),
    host: before?.host ?? host,
    ...(providerCode && { providerCode }),
    dataset: { ...dataset, path: pathFromRun(dir, dataset.path) },
    parent: parent && { ...parent, path: pathFromRun(dir, parent.path) },
  });
}
