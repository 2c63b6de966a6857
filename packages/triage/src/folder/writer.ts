import { appendFileSync, statSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { SurveyName } from "@aab/core";
import {
  AppendLog,
  explainUnwritable,
  type FolderLock,
  lockFolder,
  mendLog,
  writeJson,
  writingTo,
} from "@aab/files";
import { TRIAGE_FORMAT_VERSION } from "../shortlist.ts";
import {
  CANDIDATES_FILE,
  type Census,
  DECISIONS_FILE,
  type Decision,
  INFO_FILE,
  type Problem,
  type TriageInfo,
  UNREADABLE_FILE,
  withCrc,
} from "./format.ts";
import { countFolder } from "./night.ts";
import { Problems } from "./problems.ts";
import { existingInfo } from "./read-folder.ts";
import { cutsAmong, type Screening, screeningDifference } from "./screening.ts";
import { Tally } from "./tally.ts";

function resumedInfo(dir: string, screening: Screening): TriageInfo {
  const before = existingInfo(dir);
  if (before?.merges)
    throw new Error(
      `${dir} is a merged list, and takes no alerts of its own. Choose another folder with \`out\`.`,
    );
  const difference = before && screeningDifference(before.screening, screening);
  if (before && !difference) {
    const { firstStage, earlierStages } = before.screening;
    const cuts = cutsAmong([screening, before.screening]);
    return {
      ...before,
      formatVersion: TRIAGE_FORMAT_VERSION,
      screening: { ...screening, cuts, firstStage, earlierStages },
    };
  }
  const hasAny = (file: string) => statSync(join(dir, file), { throwIfNoEntry: false })?.size;
  if (difference && [DECISIONS_FILE, CANDIDATES_FILE].some(hasAny))
    throw new Error(
      `${dir} holds alerts that were screened otherwise: the difference is in ${difference}. Give the same settings to resume, or choose another folder with \`out\`.`,
    );
  return { formatVersion: TRIAGE_FORMAT_VERSION, screening, unfinished: [], finished: [], wholeFiles: {} };
}

/** The one writer of a triage folder. A decision reaches the disk only after the candidate that it points to. */
export class TriageWriter {
  readonly dir: string;
  readonly tally: Tally;
  readonly problems = new Problems();
  info: TriageInfo;
  readonly lock: FolderLock;
  /** How many decisions had gone when it was opened. */
  readonly lost: number;
  readonly #stages: Screening["firstStage"];
  #candidateBytes: number;
  #onDisk: Census;
  #pending: { decisions: Decision[]; problems: Problem[] } = { decisions: [], problems: [] };
  #flushed: Promise<void> = Promise.resolve();

  static async open(dir: string, screening: Screening): Promise<TriageWriter> {
    resumedInfo(dir, screening);
    const lock = await lockFolder(dir);
    try {
      return new TriageWriter(dir, resumedInfo(dir, screening), screening, lock);
    } catch (error) {
      await lock.release();
      throw explainUnwritable(error, dir);
    }
  }

  private constructor(dir: string, info: TriageInfo, { firstStage }: Screening, lock: FolderLock) {
    this.dir = dir;
    this.info = info;
    this.lock = lock;
    this.#stages = firstStage;
    const tally = new Tally();
    this.tally = tally;
    const { lost, decisionsEnd, problemsEnd } = countFolder({ dir, info }, this);
    tally.dropDamaged(tally.kept.values());
    this.lost = lost;
    this.#onDisk = { ...tally.census };
    // A file is passed by only while every decision that was ever made is there.
    const isWhole = isDeepStrictEqual(info.decided, tally.census) && tally.damaged.size === 0;
    this.update({
      ...(!isWhole && { wholeFiles: {} }),
      ...(lost > 0 && { unfinished: [...info.unfinished, ...info.finished], finished: [] }),
    });
    for (const file of [DECISIONS_FILE, CANDIDATES_FILE]) appendFileSync(join(dir, file), "");
    this.#candidateBytes = statSync(join(dir, CANDIDATES_FILE)).size;
    mendLog(join(dir, DECISIONS_FILE), decisionsEnd);
    mendLog(join(dir, UNREADABLE_FILE), problemsEnd);
  }

  update(changes: Partial<TriageInfo>): void {
    this.lock.check();
    this.info = { ...this.info, ...changes, decided: this.#onDisk };
    writingTo(this.dir, () => writeJson(join(this.dir, INFO_FILE), this.info));
  }

  /** `kept` is the packed alert, if it is to be stored. */
  decide(decision: Decision, kept?: Uint8Array): void {
    if (decision.stage !== "cut") this.#noteStage(decision.survey);
    const stored = kept ? this.#keep(kept, decision) : decision;
    this.tally.add(stored, this.dir);
    this.#pending.decisions.push(stored);
  }

  #keep(bytes: Uint8Array, decision: Decision): Decision {
    this.lock.check();
    writingTo(this.dir, () => appendFileSync(join(this.dir, CANDIDATES_FILE), bytes));
    this.#candidateBytes += bytes.length;
    return { ...decision, kept: [this.#candidateBytes - bytes.length, bytes.length] };
  }

  /** A new release's first stage takes over as it scores its first alert, and the folder remembers the one before. */
  #noteStage(survey: SurveyName): void {
    const { screening } = this.info;
    const [before, now] = [screening.firstStage[survey], this.#stages[survey]];
    if (!now || before?.id === now.id) return;
    const earlier = before &&
      this.tally.scoredIn.get(this.dir)?.has(survey) && {
        [survey]: [...(screening.earlierStages?.[survey] ?? []), before],
      };
    this.update({
      screening: {
        ...screening,
        firstStage: { ...screening.firstStage, [survey]: now },
        ...(earlier && { earlierStages: { ...screening.earlierStages, ...earlier } }),
      },
    });
  }

  report(problem: Problem): void {
    this.problems.add(problem);
    this.#pending.problems.push(problem);
  }

  /** Resolves once all that was decided before the call is on disk. Deciding may go on meanwhile. */
  flush(): Promise<void> {
    const { decisions, problems } = this.#pending;
    const census = { ...this.tally.census };
    this.#pending = { decisions: [], problems: [] };
    this.#flushed = this.#flushed
      .then(async () => {
        if (decisions.some((decision) => "kept" in decision)) await this.#syncCandidates();
        await this.#append(DECISIONS_FILE, decisions.map(withCrc));
        this.#onDisk = census;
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
      if (!isDeepStrictEqual(this.info.decided, this.#onDisk)) this.update({});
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
