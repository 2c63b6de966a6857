// A choices file that a page writes into, while people and other commands may read or edit it.
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { saveFile, whileLocked } from "@aab/files";
import type { Choice } from "./choice.ts";
import { type Change, Choices } from "./merge.ts";
import { readEveryChoice } from "./read.ts";
import { choicesCsv } from "./table.ts";

export class ChoicesFile {
  readonly path: string;
  readonly #onNotice: (notice: string) => void;
  #last: { mark: string; choices: Choice[]; isOurs: boolean } | undefined;
  #turn: Promise<unknown> = Promise.resolve();

  /** Makes the file if there is none, so that other commands can be given it at once. */
  static async open(path: string, onNotice: (notice: string) => void): Promise<ChoicesFile> {
    if (!/\.csv$/i.test(path))
      throw new Error(`Choices are written as CSV, so give ${path} a name that ends in .csv.`);
    const file = new ChoicesFile(path, onNotice);
    if (existsSync(path)) await file.read();
    else await file.apply([]);
    return file;
  }

  private constructor(path: string, onNotice: (notice: string) => void) {
    this.path = path;
    this.#onNotice = onNotice;
  }

  /** The same array, while the file is the same. */
  read(): Promise<Choice[]> {
    return this.#inTurn(() => this.#read());
  }

  /** Resolves once the changes are on disk. */
  apply(changes: readonly Change[]): Promise<Choice[]> {
    const real = existsSync(this.path) ? realpathSync(this.path) : this.path;
    return this.#inTurn(() =>
      whileLocked(dirname(real), `.${basename(real)}.writing`, async (lock) => {
        const choices = changes.reduce(
          (all, change) => all.apply(change),
          new Choices(await this.#read()),
        ).all;
        lock.check();
        if (this.#last?.isOurs === false) this.#keepCopy();
        saveFile(this.path, choicesCsv(choices));
        this.#last = { mark: this.#mark(), choices, isOurs: true };
        return choices;
      }),
    );
  }

  #inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.#turn.then(job);
    this.#turn = result.catch(() => {});
    return result;
  }

  #mark(): string {
    const stat = statSync(this.path, { throwIfNoEntry: false });
    return stat?.size ? `${stat.ino} ${stat.size} ${stat.mtimeMs}` : "";
  }

  async #read(): Promise<Choice[]> {
    const mark = this.#mark();
    // A file that has gone or is empty may be in the middle of an editor's save.
    if (!mark || this.#last?.mark === mark) return this.#last?.choices ?? [];
    const choices = new Choices(await readEveryChoice([this.path])).all;
    this.#last = { mark, choices, isOurs: readFileSync(this.path, "utf8") === choicesCsv(choices) };
    return choices;
  }

  /** Somebody's own columns and comments would not survive our writing. */
  #keepCopy(): void {
    if (!this.#mark()) return;
    const copyAt = (number: number) => this.path.replace(/\.csv$/i, `.before-${number}$&`);
    let number = 1;
    while (existsSync(copyAt(number))) number++;
    saveFile(copyAt(number), readFileSync(this.path));
    this.#onNotice(
      `${this.path} was not as aab writes it. Its choices are kept, and so is a copy of it, as ${copyAt(number)}.`,
    );
  }
}
