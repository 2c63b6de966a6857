import { join } from "node:path";
import { toCsvText } from "@aab/core/csv";
import { saveFile } from "@aab/core/save";
import type { Table } from "@aab/reporting";
import type { Shortlist } from "../shortlist.ts";

export function writeOutputs(dir: string, { shortlist }: Shortlist, _tables: Table[] = []): void {
  const rows = shortlist.map(({ rank, oid, candid, ra, dec }) => [rank, oid, candid, ra, dec]);
  saveFile(join(dir, "shortlist.csv"), toCsvText([["rank", "oid", "candid", "ra", "dec"], ...rows]));
  saveFile(join(dir, "index.html"), `<!doctype html><title>Targets</title><p>${shortlist.length} targets\n`);
}
