// What `labels` may name: a label file, a labelled dataset, or catalogues.
import {
  Catalogue,
  type CatalogueOptions,
  crossMatch,
  type GivenLabels,
  matchLabelFile,
  openCatalogues,
  readTableName,
  requireLabels,
  type Sighting,
} from "@aab/catalogues";
import { labelKindOf } from "../folder/label-kind.ts";
import { isDataset, openDataset } from "../folder/open.ts";

/** A set of labels that has been opened, and waits for the alerts. */
export type LabelSet = (alerts: readonly Sighting[]) => Promise<GivenLabels>;

/** Opens tables that are to be matched together, among which a dataset has no place. */
export async function openTables(names: readonly string[], options: CatalogueOptions): Promise<Catalogue[]> {
  const dir = names.map((name) => readTableName(name).path).find(isDataset);
  if (dir)
    throw new Error(
      `${dir} is a dataset, not a table. To take its labels, give it as the only \`labels\`. To add tables to them, give the tables that it was labelled from instead.`,
    );
  return openCatalogues(names, options);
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

function catalogueSet(catalogues: readonly Catalogue[]): LabelSet {
  return async (alerts) => ({ ...requireLabels(await crossMatch(catalogues, alerts)), unmatched: [] });
}

/** In the order given. Each dataset and each label file is a set, and all the catalogues together are one. */
export async function openLabelSets(
  names: readonly string[],
  options: CatalogueOptions = {},
): Promise<LabelSet[]> {
  const sets: LabelSet[] = [];
  const catalogues: Catalogue[] = [];
  for (const name of new Set(names)) {
    if (isDataset(name)) {
      sets.push(datasetSet(name, options));
      continue;
    }
    const table = await Catalogue.open(name, options);
    const { path, known, rivalColumn } = table;
    if (known && rivalColumn)
      throw new Error(
        `${path} has both a column of classes, ${rivalColumn}, and the types of ${known.name}. Say which to use: ${known.kind}=${path} for the types, or classifier=${path} or people=${path} for ${rivalColumn}.`,
      );
    if (table.isLabelFile) sets.push((alerts) => matchLabelFile(table, alerts));
    else if (catalogues.push(table) === 1) sets.push(catalogueSet(catalogues));
  }
  return sets;
}

/** One set from all the files. Where there are several, alerts on which they disagree get no label. */
export async function openLabels(
  names: readonly string[],
  options: CatalogueOptions = {},
): Promise<LabelSet> {
  const [only] = names.length === 1 ? await openLabelSets(names, options) : [];
  return only ?? catalogueSet(await openTables(names, options));
}
