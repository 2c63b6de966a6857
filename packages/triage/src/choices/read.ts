import { findTable, headerWith, NoHeader, readRows, readTable, type TableFile } from "@aab/tables";
import { type Choice, COLUMNS, choicesIn, latestChoices, REQUIRED } from "./table.ts";

export type Decided = Choice & { decision: "saved" | "rejected" };

/** The latest decision on each object. */
export const decidedAmong = (choices: readonly Choice[]) =>
  latestChoices(choices).filter((choice): choice is Decided => choice.decision !== "undecided");

/** The same, from the files that the scanning page downloads. */
export async function readChoices(paths: readonly string[]): Promise<Decided[]> {
  const files = paths.map(async (path) => choicesIn(path, await readTable(path, COLUMNS, REQUIRED)));
  return decidedAmong((await Promise.all(files)).flat());
}

/** Null unless it has the columns of a choices file. */
export async function findChoices(file: TableFile): Promise<Choice[] | null> {
  const table = await findTable(file, headerWith(COLUMNS, REQUIRED));
  return table instanceof NoHeader ? null : choicesIn(file.path, await readRows(table, COLUMNS));
}
