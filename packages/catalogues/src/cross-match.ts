import {
  ALERT_CLASSES,
  type AlertClass,
  counted,
  type LabelEvidence,
  type LabelKind,
  recordOf,
} from "@aab/core";
import { IdIndex } from "@aab/tables";
import type { Catalogue } from "./catalogue.ts";
import { cataloguesNamedIn } from "./catalogue-names.ts";
import { isClass, REASONS, type Reason, type Sighting, verdictOf } from "./evidence.ts";
import { isPlaced, type RowVisitor, type Scan, scan } from "./scan.ts";
import { skippedRows } from "./table-positions.ts";

/** Objects that a table names, and others that it has only at their position. */
type ObjectCounts = Record<"byId" | "byPosition", number>;

export interface LabelSummary {
  tables: ReturnType<typeof summaryOf>[];
  labelled: number;
  classes: Record<AlertClass, number>;
  /** Alerts, by why they have no label. */
  unlabelled: Record<Reason, number>;
  /** For each such type, the alerts that it matched. */
  unknownTypes: Record<string, number>;
  outsideTypes: Record<string, number>;
  /** What could not be checked. */
  remarks: string[];
}

/** Labels for some alerts, by the alert's ID. */
export interface Labelling {
  labels: ReadonlyMap<string, AlertClass>;
  evidence: ReadonlyMap<string, LabelEvidence[]>;
  labelSource: string;
  labelKind: LabelKind | undefined;
  /** What the tables go by, so that a run can keep them out of its evidence. */
  labelTables: string[] | undefined;
}

export interface CrossMatch extends Labelling {
  summary: LabelSummary;
}

type TableScan = Scan & { catalogue: Catalogue };

const NO_POSITIONS =
  "The alerts have no positions: their manifest gave none, or their dataset is gone or was made before positions were kept. Import or pull it again into a new folder.";

const needsPositions = ({ catalogue, chance, evidence }: TableScan) =>
  catalogue.positions !== null && !chance && evidence.size === 0;

const unusable = ({ catalogue }: TableScan) =>
  `${catalogue.path} names none of the alerts, and cannot be matched by position.`;

/** What the tables say of each alert. Memory grows with the alerts, and not with the tables. */
export async function crossMatch(
  catalogues: readonly Catalogue[],
  alerts: readonly Sighting[],
  visit?: RowVisitor,
): Promise<CrossMatch> {
  const ids = new IdIndex(alerts);
  const scans: TableScan[] = [];
  for (const catalogue of catalogues)
    scans.push({ catalogue, ...(await scan(catalogue, alerts, ids, visit)) });
  const useless = scans.find(needsPositions);
  if (useless && scans.every(({ evidence }) => evidence.size === 0))
    throw new Error(`${unusable(useless)} ${NO_POSITIONS}`);

  const labels = new Map<string, AlertClass>();
  const evidence = new Map<string, LabelEvidence[]>();
  const [classes, unlabelled] = [recordOf(ALERT_CLASSES, () => 0), recordOf(REASONS, () => 0)];
  for (const { id } of alerts) {
    const all = scans.flatMap((one) => one.evidence.get(id) ?? []);
    if (all.length > 0) evidence.set(id, all);
    const verdict = verdictOf(all);
    if (isClass(verdict)) {
      labels.set(id, verdict);
      classes[verdict]++;
    } else unlabelled[verdict]++;
  }
  const tables = scans.map((one) => summaryOf(one, alerts, labels));
  const used = catalogues.filter((_, at) => tables[at]?.labelled);
  return {
    labels,
    evidence,
    labelSource: used.map(({ title }) => title).join(", "),
    labelKind: jointKind(used.map(({ kind }) => kind)),
    // A table that only vetoed a label has shaped the labels too.
    labelTables: [
      ...new Set([
        ...scans.flatMap(({ catalogue, evidence }) => (evidence.size > 0 ? catalogue.names : [])),
        ...cataloguesNamedIn([...evidence.values()].flat().map(({ note = "" }) => note)),
      ]),
    ],
    summary: {
      tables,
      labelled: labels.size,
      classes,
      unlabelled,
      unknownTypes: typesThatSay("unknown", evidence),
      outsideTypes: typesThatSay("outside", evidence),
      remarks: remarksOn(scans, alerts, { labels, evidence }),
    },
  };
}

function summaryOf(
  { catalogue, rows, evidence, chance }: TableScan,
  alerts: readonly Sighting[],
  labels: Labelling["labels"],
) {
  const objects = (counts: (one: LabelEvidence) => boolean): ObjectCounts => {
    const matched = (isSo: (one: LabelEvidence) => boolean) =>
      new Set(alerts.filter(({ id }) => evidence.get(id)?.some(isSo)).map(({ oid }) => oid)).size;
    const byId = matched((one) => counts(one) && one.by === "id");
    return { byId, byPosition: matched(counts) - byId };
  };
  return {
    table: catalogue.path,
    /** Its name, if it is a known one. */
    catalogue: catalogue.known?.name ?? null,
    kind: catalogue.kind ?? null,
    rows,
    /** In arcseconds. Null where no position was compared. */
    radius: chance && catalogue.radius,
    found: objects(() => true),
    /** Of those found, the ones that it gives a type. */
    typed: objects(({ says }) => says !== "untyped"),
    /** Alerts whose label rests on it. */
    labelled: [...evidence].filter(([id, all]) => all.some(({ says }) => says === labels.get(id))).length,
    chance,
  };
}

function jointKind(kinds: readonly (LabelKind | undefined)[]): LabelKind | undefined {
  if (new Set(kinds).size <= 1) return kinds[0];
  return kinds.every((kind) => kind?.match(/spectra|catalogues/)) ? "spectra and catalogues" : undefined;
}

function typesThatSay(
  meaning: LabelEvidence["says"],
  evidence: Labelling["evidence"],
): Record<string, number> {
  const types = [...evidence.values()].flatMap((all) => [
    ...new Set(all.flatMap(({ says, type }) => (says === meaning ? type : []))),
  ]);
  return Object.fromEntries(
    [...Map.groupBy(types.sort(), (type) => type)].map(([type, { length }]) => [type, length]),
  );
}

function remarksOn(
  scans: readonly TableScan[],
  alerts: readonly Sighting[],
  { labels, evidence }: Pick<Labelling, "labels" | "evidence">,
): string[] {
  const unplaced = scans.some(({ catalogue }) => catalogue.positions)
    ? alerts.filter((alert) => !isPlaced(alert)).length
    : 0;
  const undated = [...labels].filter(
    ([id, label]) =>
      label === "SN" && !evidence.get(id)?.some(({ says, days }) => says === "SN" && days !== undefined),
  ).length;
  return [
    ...scans.flatMap(({ catalogue }) => catalogue.remarks),
    ...scans.filter(needsPositions).map(unusable),
    ...scans.flatMap(({ catalogue, unplacedRows }) => skippedRows(catalogue.path, unplacedRows)),
    unplaced > 0 &&
      (unplaced === alerts.length
        ? `Only IDs were matched. ${NO_POSITIONS}`
        : `Only IDs were matched for ${counted(unplaced, "alert")} with no position.`),
    undated > 0 &&
      `The date of ${counted(undated, "supernova's alert", "supernovae's alerts")} could not be checked, since the table or the alert has none.`,
  ].filter((remark) => remark !== false);
}
