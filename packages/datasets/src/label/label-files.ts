// What `labels` may name: a plain file of classes, a labelled dataset, or catalogues.
import { basename } from "node:path";
import { MAX_TABLE_BYTES } from "@aab/core";
import { labelKindOf } from "../folder/label-kind.ts";
import { isDataset, openDataset } from "../folder/open.ts";
import { classNamed, isBlank } from "../table/class-names.ts";
import { heading } from "../table/csv.ts";
import { IdIndex } from "../table/ids.ts";
import {
  CANDID_HEADINGS,
  LABEL_HEADINGS,
  matchLabels,
  OBJECT_HEADINGS,
  readLabels,
} from "../table/labels.ts";
import { readTable } from "../table/read-table.ts";
import { type StreamedTable, streamTable } from "../table/stream/index.ts";
import { statOf } from "../table/text.ts";
import { type CatalogueOptions, openCatalogues } from "./catalogue.ts";
import { cataloguesNamedIn } from "./catalogue-names.ts";
import { CATALOGUE_HEADER, cellAt, columnsOf, hasPositions } from "./columns.ts";
import { crossMatch, type Labelling, type LabelSummary } from "./cross-match.ts";
import { isClass, type Sighting } from "./evidence.ts";
import { readTableName } from "./table-name.ts";
import { anyTypes } from "./types/index.ts";
import { requireLabels } from "./words.ts";

export interface GivenLabels extends Labelling {
  /** For catalogues. */
  summary: LabelSummary | null;
  /** A plain file's rows that name no alert. */
  unmatched: string[];
}

/** A set of labels that has been opened, and waits for the alerts. */
export type LabelSet = (alerts: readonly Sighting[]) => Promise<GivenLabels>;

/** A file that gives a class for each ID, or null for any other table. It was written for these alerts, so a slip in it is an error. */
async function plainSet(name: string, options: CatalogueOptions): Promise<LabelSet | null> {
  const { path, class: given, kind = options.labelKind } = readTableName(name);
  const stat = statOf(path);
  if (given || stat.size > MAX_TABLE_BYTES) return null;
  // A pipe can be read only once.
  const table = stat.isFile() ? await streamTable(path, CATALOGUE_HEADER) : null;
  if (table && !isPlain(path, table)) return null;
  const rows = readLabels(path);
  const cited = table ? await citedIn(table) : [];
  return async (alerts) => {
    const index = new IdIndex(alerts);
    const namesNone = rows.every(({ oid, candid }) => candid === null && index.named(oid).length === 0);
    if (namesNone && table && hasPositions(columnsOf(table.headings)))
      return (await catalogueSet([name], options))(alerts);
    const { byId, unmatched } = matchLabels(rows, alerts);
    return {
      labels: byId,
      evidence: new Map(),
      labelSource: basename(path),
      labelKind: kind,
      labelTables: [basename(path), ...cited],
      summary: null,
      unmatched,
    };
  };
}

/** The catalogues that a file's `evidence` column names. */
async function citedIn(table: StreamedTable): Promise<string[]> {
  const { note } = columnsOf(table.headings);
  const notes = new Set<string>();
  if (note >= 0)
    for await (const rows of table.batches([note]))
      for (const { cells } of rows) notes.add(cellAt(cells, note));
  return cataloguesNamedIn([...notes]);
}

function isPlain(path: string, { headings, isPlainCsv }: StreamedTable): boolean {
  const has = (names: readonly string[]) => headings.some((cell) => names.includes(heading(cell)));
  if (!isPlainCsv || !has(LABEL_HEADINGS) || !has([...OBJECT_HEADINGS, ...CANDID_HEADINGS])) return false;
  const isSubtype = (cell: string) => !isBlank(cell) && !classNamed(cell) && isClass(anyTypes(cell) ?? "");
  return !readTable(path, { label: LABEL_HEADINGS }, ["label"]).rows.some(({ cells }) =>
    isSubtype(cells.label),
  );
}

function datasetSet(dir: string, { labelKind }: CatalogueOptions): LabelSet {
  const { alerts: theirs, info } = openDataset(dir);
  const byId = new Map(theirs.map((alert) => [alert.id, alert]));
  const byOid = Map.groupBy(theirs, ({ oid }) => oid);
  // A manifest's alert has no candid, and stands for its object.
  const twinOf = ({ id, oid, candid }: Sighting) => {
    const [only, another] = byOid.get(oid) ?? [];
    return byId.get(id) ?? (only && !another && (candid === null || only.candid === null) ? only : undefined);
  };
  return async (alerts) => {
    const twins = alerts.map((alert) => [alert.id, twinOf(alert)] as const);
    const labels = new Map(twins.flatMap(([id, twin]) => (twin?.label ? [[id, twin.label] as const] : [])));
    if (labels.size === 0) throw new Error(`No label matches any alert: ${dir} labels none of them.`);
    const evidence = new Map(
      twins.flatMap(([id, twin]) => (twin?.labelEvidence ? [[id, twin.labelEvidence] as const] : [])),
    );
    return {
      labels,
      evidence,
      labelSource: info.labelSource ?? info.name,
      labelKind: labelKindOf(info) ?? labelKind,
      labelTables: info.labelTables,
      summary: null,
      unmatched: [],
    };
  };
}

async function catalogueSet(names: readonly string[], options: CatalogueOptions): Promise<LabelSet> {
  const catalogues = await openCatalogues(names, options);
  return async (alerts) => ({ ...requireLabels(await crossMatch(catalogues, alerts)), unmatched: [] });
}

/** In the order given. Each dataset and each plain file is a set, and all the catalogues together are one. */
export async function openLabelSets(
  names: readonly string[],
  options: CatalogueOptions = {},
): Promise<LabelSet[]> {
  const sets: LabelSet[] = [];
  const catalogues: string[] = [];
  let place = 0;
  for (const name of new Set(names)) {
    const set = isDataset(name) ? datasetSet(name, options) : await plainSet(name, options);
    if (set) sets.push(set);
    else if (catalogues.push(name) === 1) place = sets.length;
  }
  return catalogues.length > 0 ? sets.toSpliced(place, 0, await catalogueSet(catalogues, options)) : sets;
}

/** One set from all the files. Where there are several, alerts on which they disagree get no label. */
export async function openLabels(
  names: readonly string[],
  options: CatalogueOptions = {},
): Promise<LabelSet> {
  const [only] = names.length === 1 ? await openLabelSets(names, options) : [];
  return only ?? catalogueSet(names, options);
}
