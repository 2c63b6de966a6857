import { ALERT_CLASSES, type AlertClass, messageOf, recordOf } from "@aab/core";
import { sha256 } from "@aab/core/files";
import { seededRandom } from "@aab/metrics";
import {
  DATE_FIELDS,
  METADATA_FIELDS,
  type Metadata,
  type MetadataField,
  partATruth,
} from "@aab/surveys/ztf-only";
import { measurePanels } from "../pixels/measure-panels.ts";
import { type AuditedAlert, classCensus, missingFields, repeated } from "./census.ts";
import {
  crossValidate,
  FOLDS,
  foldsByObject,
  forest,
  RULE_DEPTH,
  shallowTree,
  shuffled,
} from "./cross-validation.ts";
import { findingsOf } from "./findings.ts";
import { AUDIT_FORMAT_VERSION, type Audit } from "./format.ts";
import { rulesOf } from "./rules-text.ts";
import { designOf, growTree } from "./tree.ts";

export interface AuditedDataset<Alert extends AuditedAlert> {
  info: Audit["dataset"];
  alerts: readonly Alert[];
  montage(alert: Alert): Uint8Array | null;
}

export interface AuditOptions {
  seed?: number | undefined;
  shuffleLabels?: boolean | undefined;
}

const PACKET_FIELDS = METADATA_FIELDS.filter((field) => !DATE_FIELDS.includes(field));
const FEWEST_OBJECTS = 2 * FOLDS;

function numbersOf(metadata: Metadata, fields: readonly MetadataField[]): Record<string, number | null> {
  const sign = partATruth(metadata).subtraction_sign;
  return recordOf(fields, (field) =>
    field === "isdiffpos" ? sign && Number(sign === "positive") : metadata[field],
  );
}

export function canAudit(alerts: readonly AuditedAlert[]): boolean {
  const labelled = alerts.filter(({ label }) => label !== null);
  return (
    new Set(labelled.map(({ oid }) => oid)).size >= FEWEST_OBJECTS &&
    new Set(labelled.map(({ label }) => label)).size > 1
  );
}

/** Measures what gives a dataset's labels away. */
export function audit<Alert extends AuditedAlert>(
  dataset: AuditedDataset<Alert>,
  { seed = 1, shuffleLabels = false }: AuditOptions = {},
): Audit {
  const { name, simulated, inputsHash, labelsHash } = dataset.info;
  if (!canAudit(dataset.alerts))
    throw new Error(
      `An audit needs at least ${FEWEST_OBJECTS} labelled objects of two classes or more, and ${name} has fewer.`,
    );
  const random = seededRandom(seed);
  const originals = dataset.alerts.filter(({ label }) => label !== null);
  const labels = (shuffleLabels ? shuffled(originals, random) : originals).map(
    ({ label }) => label as AlertClass,
  );
  const alerts = originals.map(({ oid, metadata }, index) => ({
    oid,
    metadata,
    label: labels[index] as AlertClass,
  }));
  const classes = labels.map((label) => ALERT_CLASSES.indexOf(label));
  const folds = foldsByObject(alerts, random);

  const design = (fields: readonly MetadataField[]) =>
    designOf(
      alerts.map(({ metadata }) => numbersOf(metadata, fields)),
      classes,
    );
  const packets = design(PACKET_FIELDS);
  const images = originals.flatMap((alert) => measured(alert.oid, dataset.montage(alert)));
  const census = classCensus(alerts);
  const figures = {
    formatVersion: AUDIT_FORMAT_VERSION,
    kind: "audit",
    dataset: { name, simulated, inputsHash, labelsHash },
    seed,
    shuffled: shuffleLabels,
    alerts: alerts.length,
    unlabelled: dataset.alerts.length - alerts.length,
    chance: Math.max(...census.map((members) => members.alerts)) / alerts.length,
    shortcuts: {
      metadata: crossValidate(packets, folds, forest(random)),
      dates: crossValidate(design(DATE_FIELDS), folds, forest(random)),
      tree: crossValidate(packets, folds, shallowTree),
      pixels:
        images.length === alerts.length
          ? crossValidate(
              designOf(
                images.map(({ measures }) => measures),
                classes,
              ),
              folds,
              forest(random),
            )
          : null,
    },
    rules: rulesOf(growTree(packets, Uint32Array.from(classes.keys()), { maxDepth: RULE_DEPTH }), packets),
    classes: census,
    duplicates: {
      objects: repeated(alerts.map(({ oid }) => oid)),
      fields: repeated(alerts.map(({ metadata }) => JSON.stringify(metadata))),
      montages: repeated(images.map(({ hash }) => hash)),
    },
    missing: missingFields(alerts),
  } as const;
  return { ...figures, findings: findingsOf(figures) };
}

function measured(oid: string, png: Uint8Array | null): { hash: string; measures: Record<string, number> }[] {
  try {
    return png ? [{ hash: sha256(png), measures: measurePanels(png) }] : [];
  } catch (error) {
    throw new Error(`Cannot measure the montage of ${oid}. ${messageOf(error)}`);
  }
}
