import { findTable, headerWith, NoHeader, readRows, readTable, type TableFile } from "@aab/tables";
import type { Choice } from "./choice.ts";
import { outcomesOf } from "./outcome.ts";
import { COLUMNS, choicesIn, REQUIRED } from "./table.ts";

/** What stands on each object. */
export const decidedAmong = (choices: readonly Choice[]) =>
  outcomesOf(choices).filter(({ decision }) => decision !== "undecided");

/** Every row of the files that the scanning page downloads, with those that take a decision back. */
export async function readEveryChoice(paths: readonly string[]): Promise<Choice[]> {
  const files = paths.map(async (path) => choicesIn(path, await readTable(path, COLUMNS, REQUIRED)));
  return (await Promise.all(files)).flat();
}

export const readChoices = async (paths: readonly string[]) => decidedAmong(await readEveryChoice(paths));

/** Null unless it has the columns of a choices file. */
export async function findChoices(file: TableFile): Promise<Choice[] | null> {
  const table = await findTable(file, headerWith(COLUMNS, REQUIRED));
  return table instanceof NoHeader ? null : choicesIn(file.path, await readRows(table, COLUMNS));
}
