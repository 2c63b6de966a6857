import { existsSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { readJson, saveFile, sha256 } from "@aab/files";
import * as z from "zod";
import type { AskAgain } from "../options.ts";
import type { Experiment } from "./experiment.ts";

/**
 * One `askAgain` of a whole suite, which may take several commands. A run's own folder cannot say whether the
 * others have had their turn, so a note beside the runs lists those that have, until the suite is whole.
 */
export class Round {
  readonly #note: string | null;
  readonly #hadTurn: Set<string>;

  constructor(runsDir: string, firstPasses: readonly Experiment[], outcomes: readonly AskAgain[] = []) {
    const command = [firstPasses.map(({ dir }) => basename(dir)).sort(), outcomes.toSorted()];
    const note = join(runsDir, `.ask-again-${sha256(JSON.stringify(command)).slice(0, 12)}.json`);
    this.#note = outcomes.length > 0 ? note : null;
    this.#hadTurn = new Set(existsSync(note) ? readJson(note, z.array(z.string())) : []);
  }

  get isResumed(): boolean {
    return this.#hadTurn.size > 0;
  }

  /** The experiment, choosing no more replies if it has had its turn. */
  limit(experiment: Experiment): Experiment {
    if (!this.#hadTurn.has(basename(experiment.dir))) return experiment;
    const askAgain = experiment.settings.askAgain?.filter((outcome) => outcome === "set-aside");
    return { ...experiment, settings: { ...experiment.settings, askAgain } };
  }

  noteTurn(dir: string): void {
    if (this.#note) saveFile(this.#note, JSON.stringify([...this.#hadTurn.add(basename(dir))]));
  }

  end(): void {
    if (this.#note) rmSync(this.#note, { force: true });
  }
}
