import { appendFileSync, statSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { explainUnwritable, writeJson } from "@aab/core/files";
import { lockFolder } from "@aab/core/lock";
import { makeFolder, writingTo } from "@aab/core/save";
import { AppendLog, mendLog } from "@aab/runner/folder";
import { TRIAGE_FORMAT_VERSION } from "../shortlist.ts";
import { type Kept, packKept } from "./candidates.ts";
import {
  CANDIDATES_FILE,
  DECISIONS_FILE,
  type Decision,
  INFO_FILE,
  type Problem,
  type Scored,
  type Screening,
  type TriageInfo,
  UNREADABLE_FILE,
} from "./format.ts";
import { Problems } from "./problems.ts";
import { eachDecision, eachProblem, existingInfo, screeningDifference } from "./read-folder.ts";
import { Tally } from "./tally.ts";

export interface FolderLock {
  release(): Promise<void>;
  /** Throws if another process has taken the folder. */
  check(): void;
}

export async function takeFolder(dir: string): Promise<FolderLock> {
  existingInfo(dir);
  makeFolder(dir);
  let isLost = false;
  const release = await lockFolder(dir, () => {
    isLost = true;
  }).catch((error) => {
    throw explainUnwritable(error, dir);
  });
  return {
    release,
    check() {
      if (isLost) throw new Error(`Another aab process took over ${dir}.`);
    },
  };
}

function resumedInfo(dir: string, screening: Screening): TriageInfo {
  const before = existingInfo(dir);
  if (before?.merges)
    throw new Error(
      `${dir} is a merged list, and takes no alerts of its own. Choose another folder with \`out\`.`,
    );
  const difference = before && screeningDifference(before.screening, screening);
  if (before && !difference) return before;
  if (difference && statSync(join(dir, DECISIONS_FILE), { throwIfNoEntry: false })?.size)
    throw new Error(
      `${dir} holds alerts that were screened otherwise: the difference is in ${difference}. Give the same settings to resume, or choose another folder with \`out\`.`,
    );
  return { formatVersion: TRIAGE_FORMAT_VERSION, screening, unfinished: [], wholeFiles: {} };
}

/** The one writer of a triage folder. A decision reaches the disk only after the candidate that it points to. */
export class TriageWriter {
  readonly dir: string;
  readonly tally: Tally;
  readonly problems = new Problems();
  info: TriageInfo;
  readonly lock: FolderLock;
  #candidateBytes: number;
  #pending: { decisions: Decision[]; problems: Problem[] } = { decisions: [], problems: [] };
  #flushed: Promise<void> = Promise.resolve();

  static async open(dir: string, screening: Screening): Promise<TriageWriter> {
    resumedInfo(dir, screening);
    const lock = await takeFolder(dir);
    try {
      return new TriageWriter(dir, resumedInfo(dir, screening), lock);
    } catch (error) {
      await lock.release();
      throw explainUnwritable(error, dir);
    }
  }

  private constructor(dir: string, info: TriageInfo, lock: FolderLock) {
    this.dir = dir;
    this.info = info;
    this.lock = lock;
    this.tally = new Tally(info.screening.target);
    this.update({});
    for (const file of [DECISIONS_FILE, CANDIDATES_FILE]) appendFileSync(join(dir, file), "");
    this.#candidateBytes = statSync(join(dir, CANDIDATES_FILE)).size;
    mendLog(
      join(dir, DECISIONS_FILE),
      eachDecision(dir, (decision) => this.tally.add(decision, dir)),
    );
    mendLog(
      join(dir, UNREADABLE_FILE),
      eachProblem(dir, (problem) => this.problems.add(problem)),
    );
  }

  update(changes: Partial<TriageInfo>): void {
    this.lock.check();
    this.info = { ...this.info, ...changes };
    writingTo(this.dir, () => writeJson(join(this.dir, INFO_FILE), this.info));
  }

  keep(alert: Kept): Scored["kept"] {
    this.lock.check();
    const bytes = packKept(alert);
    writingTo(this.dir, () => appendFileSync(join(this.dir, CANDIDATES_FILE), bytes));
    this.#candidateBytes += bytes.length;
    return [this.#candidateBytes - bytes.length, bytes.length];
  }

  decide(decision: Decision): void {
    this.tally.add(decision, this.dir);
    this.#pending.decisions.push(decision);
  }

  report(problem: Problem): void {
    this.problems.add(problem);
    this.#pending.problems.push(problem);
  }

  /** Resolves once all that was decided before the call is on disk. Deciding may go on meanwhile. */
  flush(): Promise<void> {
    const { decisions, problems } = this.#pending;
    this.#pending = { decisions: [], problems: [] };
    this.#flushed = this.#flushed
      .then(async () => {
        if (decisions.some((decision) => "kept" in decision)) await this.#syncCandidates();
        await this.#append(DECISIONS_FILE, decisions);
        await this.#append(UNREADABLE_FILE, problems);
      })
      .catch((error) => {
        throw explainUnwritable(error, this.dir);
      });
    return this.#flushed;
  }

  async close(): Promise<void> {
    try {
      await this.flush();
    } finally {
      await this.lock.release();
    }
  }

  async #syncCandidates(): Promise<void> {
    const file = await open(join(this.dir, CANDIDATES_FILE), "r+");
    await file.datasync().finally(() => file.close());
  }

  /** The log is opened each time, since making a list replaces it. */
  async #append(file: string, rows: readonly object[]): Promise<void> {
    if (rows.length === 0) return;
    this.lock.check();
    await AppendLog.add(join(this.dir, file), rows);
  }
}
