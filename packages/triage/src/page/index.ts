import { existsSync, renameSync } from "node:fs";
import { join } from "node:path";
import { readJson, writeWhole } from "@aab/core/files";
import { FileKept, saveFile, saveOutputs } from "@aab/core/save";
import type { Table } from "@aab/reporting";
import { SHORTLIST_FILE, type Shortlist, shortlistSchema } from "../shortlist.ts";
import { targetsCsv } from "../take-away/tables.ts";
import { selectTargets } from "../take-away/taken.ts";
import { pageOf } from "./page.tsx";

const csvOf = (shortlist: Shortlist) => targetsCsv(selectTargets(shortlist));

/** The list must be current, so a table that somebody has edited is moved aside. Returns where to. */
function saveTable(dir: string, shortlist: Shortlist): string | undefined {
  const isUnedited = (old: Buffer) => {
    try {
      return old.toString() === csvOf(readJson(join(dir, SHORTLIST_FILE), shortlistSchema));
    } catch {
      return false;
    }
  };
  const table = { path: join(dir, "shortlist.csv"), data: csvOf(shortlist), kind: "shortlist", isUnedited };
  try {
    saveOutputs(table);
    return undefined;
  } catch (error) {
    if (!(error instanceof FileKept)) throw error;
  }
  const asideAs = (number: number) => join(dir, `shortlist.edited-${number}.csv`);
  let number = 1;
  while (existsSync(asideAs(number))) number++;
  renameSync(table.path, asideAs(number));
  saveOutputs(table);
  return asideAs(number);
}

/**
 * Writes the list as CSV, as JSON and as the scanning page, each whole or not at all. `tables` measure the funnel.
 * Returns where an edited CSV went, if there was one.
 */
export function writeOutputs(
  dir: string,
  shortlist: Shortlist,
  tables: readonly Table[] = [],
): string | undefined {
  const movedTo = saveTable(dir, shortlist);
  writeWhole(join(dir, SHORTLIST_FILE), `${JSON.stringify(shortlist)}\n`);
  saveFile(join(dir, "index.html"), pageOf(shortlist, tables));
  return movedTo;
}
