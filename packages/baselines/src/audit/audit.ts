import { ALERT_CLASSES, type AlertClass, HARD_SET_BIAS, isHardSet, messageOf } from "@aab/core";
import { sha256 } from "@aab/files";
import { measurePanels, measureTurnedPanels } from "@aab/imaging/measures";
import { seededRandom, share } from "@aab/metrics";
import { type FieldSpec, type Survey, ZTF } from "@aab/surveys";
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
import { type EvidenceDoor, type EvidenceTerms, evidenceFeatures, type Features } from "./evidence.ts";
import { featuresOf } from "./features.ts";
import { findingsOf } from "./findings.ts";
import { AUDIT_FORMAT_VERSION, type Audit } from "./format.ts";
import { mostDrawsFor, rowsToMeasure } from "./large-sets.ts";
import { rulesOf } from "./rules-text.ts";
import { designOf, growTree } from "./tree.ts";

export interface AuditedDataset<Alert extends AuditedAlert> {
  info: Audit["dataset"] & { source?: Record<string, unknown> };
  /** ZTF, if absent. */
  survey?: Survey;
  alerts: readonly Alert[];
  montage(alert: Alert): Uint8Array | null;
  evidence?: EvidenceDoor<NoInfer<Alert>>;
}

export interface AuditOptions extends EvidenceTerms {
  seed?: number | undefined;
  shuffleLabels?: boolean | undefined;
}

const MEASURES = { detector: measurePanels, "north-up": measureTurnedPanels };
const FEWEST_OBJECTS = 2 * FOLDS;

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
  { seed = 1, shuffleLabels = false, ...terms }: AuditOptions = {},
): Audit {
  const { name, simulated, inputsHash, labelsHash } = dataset.info;
  const { survey = ZTF } = dataset;
  if (!canAudit(dataset.alerts))
    throw new Error(
      `An audit needs at least ${FEWEST_OBJECTS} labelled objects of two classes or more, and ${name} has fewer.`,
    );
  const random = seededRandom(seed);
  const originals = dataset.alerts.filter(({ label }) => label !== null);
  const labels = (shuffleLabels ? shuffled(originals, random) : originals).map(
    ({ label }) => label as AlertClass,
  );
  const alerts = originals.map(({ id, oid, candid, mjd, metadata }, index) => ({
    id,
    oid,
    candid,
    mjd,
    metadata,
    label: labels[index] as AlertClass,
  }));
  const classes = labels.map((label) => ALERT_CLASSES.indexOf(label));
  const folds = foldsByObject(alerts, random);

  const design = (fields: readonly FieldSpec[]) => designOf(featuresOf(alerts, fields, survey), classes);
  const packets = design(survey.fields.filter(({ isDate }) => !isDate));
  const sampled = rowsToMeasure(alerts.length, random);
  const inSample = <Item>(items: readonly Item[]) => items.filter((_, row) => sampled.has(row));
  const images = originals.flatMap((alert, row) => {
    const png = dataset.montage(alert);
    return png
      ? { hash: sha256(png), measures: sampled.has(row) ? [measured(alert.oid, png, survey)] : [] }
      : [];
  });
  const census = classCensus(alerts, survey);
  const { gap, evidence, curves, matches } = evidenceFeatures(dataset, originals, terms);
  const learner = forest(random, mostDrawsFor(alerts.length));
  const accuracyOf = (heldOut: readonly number[], among = alerts) =>
    share(
      among.map(({ oid, label }, row) => ({ cluster: oid, isRight: classAt(heldOut, row) === label })),
      ({ isRight }) => isRight,
    );
  const forestOn = (rows: Features[]) => accuracyOf(crossValidate(designOf(rows, classes), folds, learner));
  const forestOnSample = (rows: Features[]) =>
    accuracyOf(crossValidate(designOf(rows, inSample(classes)), inSample(folds), learner), inSample(alerts));
  // The forests share one stream of random numbers, so their order fixes a seed's figures.
  const byFields = crossValidate(packets, folds, learner);
  const byDates = crossValidate(design(survey.fields.filter(({ isDate }) => isDate)), folds, learner);
  const figures = {
    // A release that knows only version 1 would call any audit's fields ZTF's.
    formatVersion: survey === ZTF ? 1 : AUDIT_FORMAT_VERSION,
    kind: "audit",
    dataset: { name, simulated, inputsHash, labelsHash, ...(survey !== ZTF && { survey: survey.name }) },
    seed,
    shuffled: shuffleLabels,
    alerts: alerts.length,
    unlabelled: dataset.alerts.length - alerts.length,
    chance: Math.max(...census.map((members) => members.alerts)) / alerts.length,
    shortcuts: {
      metadata: accuracyOf(byFields),
      dates: accuracyOf(byDates),
      tree: accuracyOf(crossValidate(packets, folds, shallowTree)),
      pixels:
        images.length === alerts.length ? forestOnSample(images.flatMap(({ measures }) => measures)) : null,
      ...(curves && { lightCurve: forestOn(curves) }),
      ...(matches && { catalogues: forestOn(matches) }),
    },
    ...(evidence && { evidence }),
    rules: rulesOf(
      growTree(packets, Uint32Array.from(classes.keys()), { maxDepth: RULE_DEPTH }),
      packets,
      survey,
    ),
    classes: census,
    duplicates: {
      objects: repeated(alerts.map(({ oid }) => oid)),
      fields: repeated(alerts.map(({ metadata }) => JSON.stringify(metadata))),
      montages: repeated(images.map(({ hash }) => hash)),
    },
    missing: missingFields(alerts, survey),
  } as const;
  const predictions = alerts.map(({ id, label }, row) => ({
    id,
    label,
    dates: classAt(byDates, row),
    metadata: classAt(byFields, row),
  }));
  return {
    ...figures,
    findings: [...(isHardSet(dataset.info) ? [HARD_SET_BIAS] : []), ...findingsOf(figures, gap)],
    ...(!shuffleLabels && { predictions }),
  };
}

const classAt = (heldOut: readonly number[], row: number) =>
  ALERT_CLASSES[heldOut[row] as number] as AlertClass;

function measured(oid: string, png: Uint8Array, { layout }: Survey): Features {
  try {
    return MEASURES[layout](png);
  } catch (error) {
    throw new Error(`Cannot measure the montage of ${oid}. ${messageOf(error)}`);
  }
}
