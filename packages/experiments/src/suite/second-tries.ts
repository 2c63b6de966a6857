import { existsSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { readJson, saveFile, sha256 } from "@aab/files";
import * as z from "zod";
import type { AskAgain } from "../options.ts";
import type { PlannedStudy } from "./plan-study.ts";

/**
 * One `askAgain` of a whole suite, which may take several commands. A run's own folder cannot say whether the
 * others have had their turn, so a note beside the runs lists those that have, until the suite is whole.
 */
export class SecondTries {
  readonly #note: string | null;
  readonly #hadTurn: Set<string>;

  constructor(runsDir: string, firstPasses: readonly PlannedStudy[], outcomes: readonly AskAgain[] = []) {
    const command = [firstPasses.map(({ dir }) => basename(dir)).sort(), outcomes.toSorted()];
    const note = join(runsDir, `.ask-again-${sha256(JSON.stringify(command)).slice(0, 12)}.json`);
    this.#note = outcomes.length > 0 ? note : null;
    this.#hadTurn = new Set(existsSync(note) ? readJson(note, z.array(z.string())) : []);
  }

  get isResumed(): boolean {
    return this.#hadTurn.size > 0;
  }

  /** The study, choosing no more replies if it has had its turn. */
  limit(study: PlannedStudy): PlannedStudy {
    if (!this.#hadTurn.has(basename(study.dir))) return study;
    const askAgain = study.settings.askAgain?.filter((outcome) => outcome === "set-aside");
    return { ...study, settings: { ...study.settings, askAgain } };
  }

  noteTurn(dir: string): void {
    if (this.#note) saveFile(this.#note, JSON.stringify([...this.#hadTurn.add(basename(dir))]));
  }

  end(): void {
    if (this.#note) rmSync(this.#note, { force: true });
  }
}
