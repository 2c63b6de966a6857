import type { LabelEvidence } from "@aab/core";
import { IdIndex } from "@aab/tables";
import { type CatalogueOptions, openCatalogues } from "./catalogue.ts";
import type { Sighting } from "./evidence.ts";
import { scan } from "./scan.ts";

/** Gives the rows that match each alert, by its ID. `table` is the catalogue's name, where it is a known one. */
export type LookUp = (alerts: readonly Sighting[]) => Promise<Map<string, LabelEvidence[]>>;

/** Opens tables in which to find what is already known, with a type or without. */
export async function openLookUp(names: readonly string[], options: CatalogueOptions = {}): Promise<LookUp> {
  const catalogues = await openCatalogues(names, { ...options, untyped: true });
  return async (alerts) => {
    const [found, ids] = [new Map<string, LabelEvidence[]>(), new IdIndex(alerts)];
    for (const catalogue of alerts.length > 0 ? catalogues : []) {
      for (const [id, rows] of (await scan(catalogue, alerts, ids)).evidence) {
        const named = rows.map((row) => ({ ...row, table: catalogue.known?.name ?? row.table }));
        found.set(id, [...(found.get(id) ?? []), ...named]);
      }
    }
    return found;
  };
}
