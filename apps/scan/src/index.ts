import { existsSync, renameSync } from "node:fs";
import { join } from "node:path";
import { FileKept, readJson, saveFile, saveOutputs } from "@aab/files";
import { firstColumnsCsv, selectTargets, targetsCsv } from "@aab/follow-up/formats";
import type { Table } from "@aab/reporting";
import { SHORTLIST_FILE, type Shortlist, shortlistSchema } from "@aab/triage/shortlist";
import { pageOf } from "./page/page.tsx";

/** The list must be current, so a table that somebody has edited is moved aside. Returns where to. */
function saveTable(dir: string, shortlist: Shortlist): string | undefined {
  const isUnedited = (old: Buffer) => {
    try {
      const before = selectTargets(readJson(join(dir, SHORTLIST_FILE), shortlistSchema));
      return [targetsCsv, firstColumnsCsv].some((csvOf) => csvOf(before) === old.toString());
    } catch {
      return false;
    }
  };
  const table = {
    path: join(dir, "shortlist.csv"),
    data: targetsCsv(selectTargets(shortlist)),
    kind: "shortlist",
    isUnedited,
  };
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

/** Writes a list as the scanning page and as CSV, each whole or not at all. `tables` measure the funnel. */
export function showList(
  dir: string,
  shortlist: Shortlist,
  tables: readonly Table[] = [],
): { page: string; notices: string[] } {
  const [page, movedTo] = [join(dir, "index.html"), saveTable(dir, shortlist)];
  saveFile(page, pageOf(shortlist, tables));
  return { page, notices: movedTo ? [`shortlist.csv had been edited, so that copy is now ${movedTo}.`] : [] };
}
