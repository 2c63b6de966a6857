// A choices file that a page writes into, while people and other commands may read or edit it.
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { counted, someOf } from "@aab/core";
import { lockFile, saveFile } from "@aab/files";
import type { Choice } from "./choice.ts";
import { type Change, Choices, isSameChoice } from "./merge.ts";
import { readEveryChoice } from "./read.ts";
import { choicesCsv } from "./table.ts";
import { Undone } from "./undone.ts";

/** A spreadsheet may cut a time to the second or the minute. */
const isEarlier = (time: number, made: number | null) => (made ?? 0) - time >= (time % 1000 ? 1 : 60_000);

/** Whether the file's row is an older copy of what was stored. A decision with no time was typed, so it is not. */
const isBehind = (row: Choice, made: Choice) =>
  isEarlier(row.decidedAt ?? (row.decision === "undecided" ? 0 : Infinity), made.decidedAt) ||
  isEarlier(row.notedAt ?? 0, made.notedAt);

export class ChoicesFile {
  readonly path: string;
  readonly #onNotice: (notice: string) => void;
  #last: { mark: string; choices: Choice[]; isOurs: boolean } | undefined;
  /** The choices that this server has stored, and so has shown as stored. */
  readonly #made = new Choices();
  /** Those that the file has lost since, as it does when an editor saves the copy that it opened earlier. */
  #lost: Choice[] = [];
  #undone = new Undone();
  /** The IDs on which it has regained, in the same way, what a page had taken back. */
  #regained: string[] = [];
  #turn: Promise<unknown> = Promise.resolve();

  /** Makes the file if there is none, so that other commands can be given it at once. */
  static async open(path: string, onNotice: (notice: string) => void): Promise<ChoicesFile> {
    if (!/\.csv$/i.test(path))
      throw new Error(`Choices are written as CSV, so give ${path} a name that ends in .csv.`);
    const file = new ChoicesFile(path, onNotice);
    if (existsSync(path)) await file.read();
    else {
      Undone.forget(path);
      await file.apply([]);
    }
    return file;
  }

  private constructor(path: string, onNotice: (notice: string) => void) {
    this.path = path;
    this.#onNotice = onNotice;
  }

  /** The same array, while the file is the same. It puts back what the file has lost, and removes what it has regained. */
  read(): Promise<Choice[]> {
    return this.#inTurn(async () => {
      const choices = await this.#read();
      if (choices.length > 0 && !this.#mark())
        throw new Error(
          `${this.path} has gone or is empty. The next choice writes all of them into it again.`,
        );
      return this.#lost.length + this.#regained.length > 0 ? this.#write([]) : choices;
    });
  }

  /** Resolves once the changes are on disk. */
  apply(changes: readonly Change[]): Promise<Choice[]> {
    return this.#inTurn(() => this.#write(changes));
  }

  async #write(changes: readonly Change[]): Promise<Choice[]> {
    const lock = await lockFile(existsSync(this.path) ? realpathSync(this.path) : this.path);
    try {
      const after = new Choices([...(await this.#read()), ...this.#lost]);
      const removed = changes.flatMap((change) => {
        const found = change.remove.filter((row) => isSameChoice(after.of(row), row));
        after.apply(change);
        return found;
      });
      const changed = changes.flatMap(({ put, remove }) => [...put, ...remove]);
      const choices = after.all;
      lock.check();
      if (this.#last?.isOurs === false) this.#keepCopy();
      // First, so that a server that sees the new file sees the new record.
      this.#undone = this.#undone.after(this.path, removed, changed, after);
      saveFile(this.path, choicesCsv(choices));
      this.#last = { mark: this.#mark(), choices, isOurs: true };
      for (const choice of changed) this.#remember(choice, after.of(choice));
      const lost = this.#lost.splice(0).map(({ oid }) => oid);
      if (lost.length > 0)
        this.#onNotice(
          `${this.path} was saved without ${counted(lost.length, "choice")} from the page, now put back: ${someOf(lost)}. To take one back in the file, make its decision undecided.`,
        );
      const regained = this.#regained.splice(0);
      if (regained.length > 0)
        this.#onNotice(
          `${this.path} was saved with ${counted(regained.length, "choice")} taken back on the page, now taken back again: ${someOf(regained)}. To restore one, make it again on the page.`,
        );
      return choices;
    } finally {
      await lock.release();
    }
  }

  /** Replaces rather than merges, so that a lost row is put back as it was last stored. */
  #remember(choice: Choice, stored: Choice | undefined): void {
    const old = this.#made.of(choice);
    this.#made.apply({ remove: old ? [old] : [], put: stored ? [stored] : [] });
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
    const rows = await readEveryChoice([this.path]);
    this.#undone = Undone.beside(this.path);
    this.#regained = rows.filter((row) => this.#undone.mended(row) !== row).map(({ oid }) => oid);
    for (const made of this.#made.all) this.#remember(made, this.#undone.mended(made));
    const found = new Choices(rows.flatMap((row) => this.#undone.mended(row) ?? []));
    const choices = found.all;
    this.#lost = [];
    for (const made of this.#made.all) {
      const row = found.of(made);
      if (!row || isBehind(row, made)) this.#lost.push(made);
      // A row of the same time may have been edited. A later one is another server's, which may yet undo it.
      else if (!isBehind(made, row)) this.#remember(made, row);
    }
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
