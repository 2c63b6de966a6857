// What `labels` may name: a plain file of classes, a labelled dataset, or catalogues.
import { basename } from "node:path";
import {
  anyTypes,
  CANDID_HEADINGS,
  type CatalogueOptions,
  cataloguesNamedIn,
  cellAt,
  crossMatch,
  hasPositions,
  isClass,
  isPlaced,
  LABEL_HEADINGS,
  type Labelling,
  type LabelSummary,
  type Layout,
  layoutOf,
  matchLabels,
  OBJECT_HEADINGS,
  openCatalogues,
  readLabels,
  readTableName,
  requireLabels,
  type Sighting,
  yearIn,
} from "@aab/catalogues";
import { MAX_TABLE_BYTES } from "@aab/core";
import { readTable, statOf } from "@aab/tables";
import { classNamed, heading, IdIndex, isBlank } from "@aab/tables/cells";
import { labelKindOf } from "../folder/label-kind.ts";
import { isDataset, openDataset } from "../folder/open.ts";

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
  const said = readTableName(name);
  const { path, class: given, kind = options.labelKind } = said;
  const stat = statOf(path);
  if (given || stat.size > MAX_TABLE_BYTES) return null;
  // A pipe can be read only once.
  const layout = stat.isFile() ? await layoutOf(said) : null;
  if (layout && !isPlain(path, layout)) return null;
  if (layout?.known) {
    if (said.kind) return null;
    const { known, joinedLabel } = layout;
    throw new Error(
      `${path} has both a column of classes, ${joinedLabel}, and the types of ${known.name}. Say which to use: ${known.kind}=${path} for the types, or classifier=${path} or people=${path} for ${joinedLabel}.`,
    );
  }
  if (layout && needsCrossMatch(path, layout)) return null;
  const rows = readLabels(path);
  const hasPlaces = layout !== null && hasPositions(layout.columns);
  // The authors' manifests label the objects that they list, and no neighbours.
  const isManifest = layout?.table.headings.map(heading).includes("target_class");
  const cited = layout ? await citedIn(layout) : [];
  return async (alerts) => {
    const asCatalogue = async () => (await catalogueSet([name], options))(alerts);
    const index = new IdIndex(alerts);
    const namesNone = rows.every(({ oid, candid }) => candid === null && index.named(oid).length === 0);
    if (namesNone && hasPlaces) return asCatalogue();
    const { byId, unmatched } = matchLabels(rows, alerts);
    if (hasPlaces && !isManifest && alerts.some((alert) => isPlaced(alert) && !byId.has(alert.id))) {
      // Every row has an ID, so positions that are too rough to match are no fault.
      const placed = await asCatalogue().catch(() => null);
      if (placed && [...placed.labels.keys()].some((id) => !byId.has(id))) return placed;
    }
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
async function citedIn({ table, columns: { note } }: Layout): Promise<string[]> {
  const notes = new Set<string>();
  if (note >= 0)
    for await (const rows of table.batches([note]))
      for (const { cells } of rows) notes.add(cellAt(cells, note));
  return cataloguesNamedIn([...notes]);
}

function isPlain(path: string, { table: { headings, isPlainCsv } }: Layout): boolean {
  const has = (names: readonly string[]) => headings.some((cell) => names.includes(heading(cell)));
  if (!isPlainCsv || !has(LABEL_HEADINGS) || !has([...OBJECT_HEADINGS, ...CANDID_HEADINGS])) return false;
  const isSubtype = (cell: string) => !isBlank(cell) && !classNamed(cell) && isClass(anyTypes(cell) ?? "");
  return !readTable(path, { label: LABEL_HEADINGS }, ["label"]).rows.some(({ cells }) =>
    isSubtype(cells.label),
  );
}

/** Whether a file of classes dates a supernova, or has a row that only its position can match. */
function needsCrossMatch(path: string, { table, columns }: Layout): boolean {
  const headingAt = (at: number) => (at < 0 ? [] : [heading(String(table.headings[at]))]);
  const [date, name] = [headingAt(columns.date), headingAt(columns.name)];
  const wanted = { label: LABEL_HEADINGS, oid: OBJECT_HEADINGS, candid: CANDID_HEADINGS, date, name };
  return readTable(path, wanted, ["label"]).rows.some(
    ({ cells }) =>
      (classNamed(cells.label) === "SN" && (!isBlank(cells.date) || yearIn(cells.name) > 0)) ||
      (hasPositions(columns) && !isBlank(cells.label) && isBlank(cells.oid) && isBlank(cells.candid)),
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
