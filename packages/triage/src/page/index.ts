import { join } from "node:path";
import { saveFile } from "@aab/core/save";
import type { Table } from "@aab/reporting";
import type { Shortlist } from "../shortlist.ts";
import { targetsCsv } from "../take-away/tables.ts";
import { selectTargets } from "../take-away/taken.ts";
import { pageOf } from "./page.tsx";

/** Writes the scanning page and the list as CSV, each whole or not at all. `tables` measure the funnel. */
export function writeOutputs(dir: string, shortlist: Shortlist, tables: readonly Table[] = []): void {
  saveFile(join(dir, "shortlist.csv"), targetsCsv(selectTargets(shortlist)));
  saveFile(join(dir, "index.html"), pageOf(shortlist, tables));
}
