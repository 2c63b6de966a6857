import { rulesFor } from "@aab/baselines/rules";
import { asPrinted } from "@aab/baselines/shown";
import { ASTROPHYSICAL_CLASSES, messageOf } from "@aab/core";
import { mapTriplet, panelsOf, readMontage, type Stamp, type Triplet } from "@aab/imaging";
import { asteroidMatch, type Feature, valuesOf } from "../features/index.ts";
import { Sighting } from "../features/sighting.ts";
import type { Classifier } from "../format.ts";
import { asNewlyFound } from "./as-newly-found.ts";
import type { Labelled } from "./labels.ts";

/** A labelled alert, as numbers. */
export type Example = ReturnType<typeof exampleOf>;

type Reads = Classifier["reads"];

const YOUNG_DETECTIONS = [1, 2];

/** A dataset's montages may have another stretch than the one that a packet's stamps are given. */
function panelsFor({ dataset, alert: { stamps, montage } }: Labelled, reads: Reads): Triplet<Stamp> | null {
  if (stamps && reads === "packet")
    return panelsOf(
      mapTriplet((name) => dataset.read(stamps[name])),
      stamps,
      dataset.survey.layout,
    );
  return montage === null ? null : readMontage(dataset.read(montage));
}

export function exampleOf(labelled: Labelled, features: readonly Feature[], reads: Reads) {
  const { dataset, alert, label } = labelled;
  const { survey, info } = dataset;
  const { oid, mjd, metadata } = alert;
  try {
    const panels = panelsFor(labelled, reads);
    const whole = { metadata, mjd, details: dataset.details(alert) };
    const masked = (one: typeof whole | ReturnType<typeof asNewlyFound>) =>
      reads === "packet" ? one : { metadata: asPrinted(one.metadata, survey) };
    const seen = new Sighting(masked(whole), panels);
    const canBeYounger =
      !info.simulated && ASTROPHYSICAL_CLASSES.some((name) => name === label) && seen.shown("ndethist") > 2;
    const date = mjd ?? seen.shown("firstmjd") + (seen.shown("deltajd") || 0);
    return {
      oid,
      label,
      dataset,
      simulated: info.simulated,
      night: date > 0 ? Math.floor(date - survey.nightsTurnAt) : null,
      values: valuesOf(features, seen),
      /** The values of its copies at a first and a second detection, if it is older. */
      copies: (canBeYounger ? YOUNG_DETECTIONS : []).map((detections) =>
        valuesOf(features, seen.of(masked(asNewlyFound(whole, detections)))),
      ),
      /** Whether the survey matched it to a known asteroid. */
      isMatched: asteroidMatch(survey.name, seen) !== null,
      /** What the rules call it. */
      byRules: rulesFor(survey.name)(asPrinted(metadata, survey), panels).rule.predicted,
    };
  } catch (cause) {
    throw new Error(`Cannot measure ${alert.id} in ${info.name}: ${messageOf(cause)}`, { cause });
  }
}
