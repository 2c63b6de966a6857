// The parts of a dataset that are scored apart, and that a sample can be drawn from.
import type { AlertClass } from "@aab/core";
import { quantityIn, type Survey } from "@aab/surveys";
import type { DatasetAlert, DatasetInfo } from "./format.ts";
import type { Dataset } from "./open.ts";

/** An alert's age is from its object's first detection to the alert itself. */
const AGES = ["first", "young", "old", "age-unknown"] as const;
const BRIGHTNESSES = ["bright", "medium", "faint", "brightness-unknown"] as const;
const MISLED = ["dates-wrong", "fields-wrong"] as const;
export const STRATUM_NAMES = [...AGES, ...BRIGHTNESSES, ...MISLED] as const;
export type StratumName = (typeof STRATUM_NAMES)[number];

export interface Stratum {
  name: StratumName;
  definition: string;
  ids: ReadonlySet<string>;
}

export const needsAudit = (name: string): boolean => MISLED.some((misled) => misled === name);

/** The same as in triage's order `young`. */
const YOUNG_DAYS = 10;
/** Under the time between two exposures, and over the error of a time that is read from a candid. */
const SAME_EXPOSURE_DAYS = 10 / 86_400;
/** Magnitudes above the survey's depth, so that a stratum has about the same signal-to-noise ratio in any survey. */
const ABOVE_DEPTH = { bright: 2.5, faint: 1 };

function ageOf({ mjd, candidMjd, metadata }: DatasetAlert, survey: Survey): (typeof AGES)[number] {
  const [time, first] = [mjd ?? candidMjd, quantityIn(metadata, survey, "date")];
  if (time === undefined || first === null || first <= 0) {
    // A manifest's span may run to the object's last detection, so it gives an age only when it is 0.
    const isOnly =
      quantityIn(metadata, survey, "span") === 0 || quantityIn(metadata, survey, "detections") === 1;
    return isOnly ? "first" : "age-unknown";
  }
  const days = time - first;
  if (Math.abs(days) < SAME_EXPOSURE_DAYS) return "first";
  return days < 0 ? "age-unknown" : days <= YOUNG_DAYS ? "young" : "old";
}

/** Each alert is in one stratum of age, and in one of brightness. */
export function strataOf({ alerts, survey }: Pick<Dataset, "alerts" | "survey">): Stratum[] {
  const [bright, faint] = [survey.depth - ABOVE_DEPTH.bright, survey.depth - ABOVE_DEPTH.faint];
  const brightnessOf = ({ metadata }: DatasetAlert): (typeof BRIGHTNESSES)[number] => {
    const magnitude = quantityIn(metadata, survey, "magnitude");
    if (magnitude === null || magnitude <= 0) return "brightness-unknown";
    return magnitude < bright ? "bright" : magnitude < faint ? "medium" : "faint";
  };
  const definitions = {
    first: "the first detection",
    young: `up to ${YOUNG_DAYS} days old`,
    old: `over ${YOUNG_DAYS} days old`,
    "age-unknown": "a date is missing or wrong",
    bright: `magnitude under ${bright}`,
    medium: `magnitude ${bright} to ${faint}`,
    faint: `magnitude ${faint} or more`,
    "brightness-unknown": "no magnitude",
  };
  const members: Partial<Record<StratumName, DatasetAlert[]>> = {
    ...Object.groupBy(alerts, (alert) => ageOf(alert, survey)),
    ...Object.groupBy(alerts, brightnessOf),
  };
  return [...AGES, ...BRIGHTNESSES].map((name) => ({
    name,
    definition: definitions[name],
    ids: new Set(members[name]?.map(({ id }) => id)),
  }));
}

/** The `inputsHash` of a dataset, and of each that it was sampled, labelled or redrawn from. */
export function lineageOf({ inputsHash, source }: Pick<DatasetInfo, "inputsHash" | "source">): string[] {
  const from = source.from as Partial<DatasetInfo> | undefined;
  return from?.inputsHash && from.source
    ? [inputsHash, ...lineageOf({ inputsHash: from.inputsHash, source: from.source })]
    : [inputsHash];
}

/** What strata need of an audit. */
export interface HeldOut {
  dataset: { name: string; inputsHash: string };
  seed: number;
  predictions?:
    | readonly { id: string; label: AlertClass; dates: AlertClass; metadata: AlertClass }[]
    | undefined;
}

/** Where an audit's forests were wrong. Null unless it predicted every one of these alerts that has a label, under that label. */
export function misledStrata(
  { dataset, predictions }: HeldOut,
  lineage: readonly string[],
  alerts: readonly Pick<DatasetAlert, "id" | "label">[],
): Stratum[] | null {
  if (!predictions || !lineage.includes(dataset.inputsHash)) return null;
  const audited = new Map(predictions.map(({ id, label }) => [id, label]));
  if (alerts.some(({ id, label }) => label !== null && audited.get(id) !== label)) return null;
  const labelled = new Set(alerts.flatMap(({ id, label }) => (label === null ? [] : id)));
  const wrongBy = (forest: "dates" | "metadata") =>
    new Set(predictions.flatMap((one) => (one[forest] !== one.label && labelled.has(one.id) ? one.id : [])));
  return [
    { name: "dates-wrong", definition: "the dates' forest erred", ids: wrongBy("dates") },
    { name: "fields-wrong", definition: "the fields' forest erred", ids: wrongBy("metadata") },
  ];
}
