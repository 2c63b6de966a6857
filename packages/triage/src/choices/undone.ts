// What pages have taken out of a choices file. All its servers share this record, so none puts back what another removes.
import { existsSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { saveFile } from "@aab/files";
import { BLANK, type Choice, changesSchema, isBlankChoice } from "./choice.ts";
import { Choices, decisionOf } from "./merge.ts";

function recordOf(path: string): string {
  const real = existsSync(path) ? realpathSync(path) : path;
  return join(dirname(real), `.${basename(real)}.undone`);
}

/** False for a row with no time, which was typed and so is no older copy. */
const isWithin = (time: number | null, after: number | null, until: number | null) =>
  time !== null && time > (after ?? 0) && time <= (until ?? 0);

export class Undone {
  /** For each person and ID, the latest that was removed, and what pages have left in its place. */
  readonly #removed: Choices;
  readonly #standing: Choices;

  /** `path` is the choices file's, here and below. A damaged record is as good as none, since it holds no choice that the file lacks. */
  static beside(path: string): Undone {
    try {
      const [record] = changesSchema.parse(JSON.parse(readFileSync(recordOf(path), "utf8")));
      return new Undone(record?.remove, record?.put);
    } catch {
      return new Undone();
    }
  }

  static forget(path: string): void {
    rmSync(recordOf(path), { force: true });
  }

  constructor(removed: readonly Choice[] = [], standing: readonly Choice[] = []) {
    this.#removed = new Choices(removed);
    this.#standing = new Choices(standing);
  }

  /** The row without what has been taken back: the same one if nothing has, and none if all has. */
  mended(row: Choice): Choice | undefined {
    const removed = this.#removed.of(row);
    if (!removed) return row;
    const standing = this.#standing.of(row) ?? { ...row, ...BLANK };
    const isOldDecision = isWithin(row.decidedAt, standing.decidedAt, removed.decidedAt);
    const isOldNote =
      isWithin(row.notedAt, standing.notedAt, removed.notedAt) ||
      (isOldDecision && !row.notedAt && row.note === removed.note);
    if (!isOldDecision && !isOldNote) return row;
    const { note, notedAt } = isOldNote ? standing : row;
    const mended = { ...row, ...decisionOf(isOldDecision ? standing : row), note, notedAt };
    return isBlankChoice(mended) ? undefined : mended;
  }

  /** Stores the record as it is once pages have changed these rows. */
  after(path: string, removed: readonly Choice[], changed: readonly Choice[], stored: Choices): Undone {
    if (removed.length === 0 && !changed.some((row) => this.#removed.of(row))) return this;
    const isChanged = new Choices(changed);
    const remove = new Choices([...this.#removed.all, ...removed.map((row) => ({ ...row, facts: null }))])
      .all;
    const put = remove.flatMap((row) => (isChanged.of(row) ? stored : this.#standing).of(row) ?? []);
    saveFile(recordOf(path), JSON.stringify([{ put, remove }]));
    return new Undone(remove, put);
  }
}
