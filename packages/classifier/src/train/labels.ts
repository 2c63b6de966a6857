import {
  ALERT_CLASSES,
  type AlertClass,
  type AlertDetails,
  compareText,
  counted,
  type LabelKind,
  type Metadata,
  type SurveyName,
} from "@aab/core";
import type { DetectorPosition, Triplet } from "@aab/imaging";
import type { Survey } from "@aab/surveys";

interface TrainingAlert {
  id: string;
  oid: string;
  candid: string | null;
  label: AlertClass | null;
  mjd?: number | undefined;
  metadata: Metadata;
  montage: string | null;
  stamps?: (Triplet<string> & DetectorPosition) | null | undefined;
}

/** As `openDataset` gives one. */
export interface TrainingSet {
  info: { name: string; simulated: boolean; labelKind?: LabelKind | null | undefined };
  survey: Survey;
  alerts: readonly TrainingAlert[];
  details(alert: TrainingAlert): AlertDetails | undefined;
  read(path: string): Uint8Array;
}

export interface Labelled {
  dataset: TrainingSet;
  alert: TrainingAlert;
  label: AlertClass;
}

/** An object with more than one label. It is left out. */
export interface Conflict {
  oid: string;
  labels: { label: AlertClass; dataset: string }[];
}

/** Ends a sentence that counts the labels. */
export const besidesConflicts = ({ length }: readonly Conflict[]) =>
  length > 0 ? `, besides ${counted(length, "object")} whose labels conflict` : "";

/** Of several copies of an alert, the richest is trained on. */
const richness = ({ dataset, alert }: Labelled) =>
  Number(Boolean(alert.stamps)) +
  Number(alert.montage !== null) +
  Number(dataset.details(alert) !== undefined);

/** Each labelled alert once, in an order that does not depend on the datasets'. */
export function gatherLabels(datasets: readonly TrainingSet[]) {
  const all = datasets
    .toSorted((a, b) => compareText(a.info.name, b.info.name))
    .flatMap((dataset) =>
      dataset.alerts.flatMap((alert): Labelled[] =>
        alert.label ? [{ dataset, alert, label: alert.label }] : [],
      ),
    )
    .sort((a, b) => compareText(a.alert.id, b.alert.id));
  const labelled: Labelled[] = [];
  const conflicts: Conflict[] = [];
  let repeated = 0;
  for (const [oid, members] of Map.groupBy(all, ({ alert }) => alert.oid)) {
    const byLabel = new Map(members.map(({ label, dataset }) => [label, dataset.info.name]));
    if (byLabel.size > 1) {
      conflicts.push({ oid, labels: [...byLabel].map(([label, dataset]) => ({ label, dataset })) });
      continue;
    }
    for (const copies of Map.groupBy(members, ({ alert }) => alert.candid).values()) {
      labelled.push(copies.reduce((best, copy) => (richness(copy) > richness(best) ? copy : best)));
      repeated += copies.length - 1;
    }
  }
  const unlabelled = datasets.reduce((sum, { alerts }) => sum + alerts.length, 0) - all.length;
  return { labelled, conflicts, repeated, unlabelled };
}

export const objectsIn = (labelled: readonly Labelled[]) => new Set(labelled.map(({ alert }) => alert.oid));

export function oneSurvey([first, ...others]: readonly TrainingSet[]): SurveyName {
  if (!first) throw new Error("Name a dataset to train on.");
  const other = others.find(({ survey }) => survey.name !== first.survey.name);
  if (other)
    throw new Error(
      `${first.info.name} is of ${first.survey.title} alerts and ${other.info.name} of ${other.survey.title}'s. Train a classifier for each survey.`,
    );
  return first.survey.name;
}

/** Of the classes that have any. */
export const objectsByClass = (labelled: readonly Labelled[]) =>
  ALERT_CLASSES.map((label) => ({
    label,
    objects: objectsIn(labelled.filter((one) => one.label === label)).size,
  })).filter(({ objects }) => objects > 0);

/** The real ones first, and then the largest. `about` is what a classifier's file says of one. */
export const datasetsOf = (labelled: readonly Labelled[]) =>
  [...Map.groupBy(labelled, ({ dataset }) => dataset)]
    .map(([dataset, { length }]) => {
      const { name, simulated, labelKind = null } = dataset.info;
      return { dataset, about: { name, alerts: length, simulated, labelKind } };
    })
    .sort(({ about: a }, { about: b }) => Number(a.simulated) - Number(b.simulated) || b.alerts - a.alerts);
