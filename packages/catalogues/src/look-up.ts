import type { Known } from "@aab/core";
import { cellAt, digitsOf, IdIndex, type Position } from "@aab/tables";
import { type Catalogue, type CatalogueOptions, openCatalogues } from "./catalogue.ts";
import { nameColumns, SURVEY_ID } from "./columns.ts";
import type { Sighting } from "./evidence.ts";
import { knownIn } from "./known-rows.ts";
import { nameKey } from "./names.ts";

/** A table's row, as a way to find its object among alerts. */
export interface NamedObject {
  /** The surveys' IDs that the row lists. */
  ids: string[];
  position: Position | null;
  /** In arcseconds, within which its table matches. */
  radius: number;
}

export interface LookUp {
  /** By the sighting's `id`, for those that have any: each table's rows in turn, the most telling first. */
  at(alerts: readonly Sighting[]): Promise<Map<string, Known[]>>;
  /** The rows that give an object this name, however it is written. */
  named(name: string): Promise<NamedObject[]>;
  /** What the last `at` could not use. */
  remarks(): string[];
}

/** A cell may list names. Spaces part them only between such as ZTF23abc and ATLAS23xyz, since many names hold one. */
const BETWEEN_NAMES = /[,;|]|(?<=\d\d[a-z]+)\s+(?=[a-z])/i;

async function namedIn(catalogue: Catalogue, key: string): Promise<NamedObject[]> {
  const columns = nameColumns(catalogue.headings);
  const isIt = (name: string) => nameKey(name) === key;
  const found: NamedObject[] = [];
  for await (const batch of catalogue.batches(columns))
    for (const row of batch) {
      const names = columns.flatMap((at) => cellAt(row.cells, at).split(BETWEEN_NAMES));
      if (!names.some(isIt) && !isIt(catalogue.name(row))) continue;
      const { oid } = catalogue.ids(row);
      // A column such as "object" may hold the very name that was asked for, and no survey's ID.
      const own = oid && (SURVEY_ID.test(oid) || !isIt(oid)) ? [digitsOf(oid)] : [];
      found.push({
        ids: [...new Set([...own, ...catalogue.aliases(row)])],
        position: catalogue.positions?.pass().of(row) ?? null,
        radius: catalogue.radius,
      });
    }
  return found;
}

/** Opens tables in which to find what is already known, with a type or without. Each question reads them once. */
export async function openLookUp(names: readonly string[], options: CatalogueOptions = {}): Promise<LookUp> {
  const catalogues = await openCatalogues(names, { ...options, untyped: true });
  let unused: string[] = [];
  return {
    async at(alerts) {
      const [found, ids] = [new Map<string, Known[]>(), new IdIndex(alerts)];
      unused = [];
      for (const catalogue of alerts.length > 0 ? catalogues : []) {
        const { known, remarks } = await knownIn(catalogue, alerts, ids);
        for (const [id, rows] of known) found.set(id, [...(found.get(id) ?? []), ...rows]);
        unused.push(...remarks);
      }
      return found;
    },
    async named(name) {
      const [key, found] = [nameKey(name), [] as NamedObject[][]];
      for (const catalogue of key ? catalogues : []) found.push(await namedIn(catalogue, key));
      return found.flat();
    },
    remarks: () => [...catalogues.flatMap(({ remarks }) => remarks), ...unused],
  };
}
