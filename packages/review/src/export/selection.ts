import { someOf } from "@aab/core";
import {
  type Dataset,
  type DatasetAlert,
  drawAlerts,
  type SampleSize,
  seededOrder,
} from "@aab/datasets/folder";
import { formatField, type Survey } from "@aab/surveys";
import type { PageAlert } from "../page-data.ts";
import { type FirstAnswers, type Rationale, rationalesOf } from "../runs.ts";
import { selfNamingWarnings, withoutNames } from "./self-naming.ts";

export interface SelectionOptions extends SampleSize {
  seed: number;
  /** Their rationales are to be graded. Without any, the alerts are to be classified. */
  runs?: readonly FirstAnswers[] | undefined;
  /** Tell graders each alert's true class, as the paper did. */
  showLabels?: boolean | undefined;
}

export interface SelectedAlert extends Omit<PageAlert, "image"> {
  png: Buffer;
  /** In a shuffled order. */
  rationales: Rationale[];
}

export interface Selection {
  mode: "classify" | "grade";
  survey: Survey;
  simulated: boolean;
  alerts: SelectedAlert[];
  /** For the organiser, and never exported. */
  warnings: string[];
}

/** The paper's astronomers saw this many. */
const DEFAULT_COUNT = 15;

/** A seeded, class-balanced set, in an order that says nothing of the classes. */
export function select(
  dataset: Dataset,
  { seed, runs = [], showLabels, perClass, count }: SelectionOptions,
): Selection {
  if (showLabels && runs.length === 0)
    throw new Error("`showLabels` is for grading. People who classify must not see the labels.");
  dataset.verify();
  const rationales = Map.groupBy(runs.flatMap(rationalesOf), ({ id }) => id);
  const answered = runs.map(
    ({ records }) => new Set(records.flatMap(({ id, outcome }) => (outcome === "pending" ? [] : id))),
  );
  const usable = dataset.alerts.filter(
    ({ id, montage }) =>
      montage && answered.every((ids) => ids.has(id)) && (runs.length === 0 || rationales.has(id)),
  );
  if (usable.length === 0) {
    throw new Error(
      runs.length > 0
        ? `${dataset.dir} has no alert with an image that ${someOf(runs.map(({ name }) => name))} all answered.`
        : `${dataset.dir} has no images to show.`,
    );
  }
  const drawn = drawAlerts(
    usable,
    { perClass, count: count ?? Math.min(DEFAULT_COUNT, usable.length) },
    seed,
    dataset.alerts,
  );

  const { survey } = dataset;
  const alerts = seededOrder(drawn, `order ${seed}`).map((alert: DatasetAlert) => ({
    // The dataset's own ID begins with the object's, which some surveys must withhold.
    id: survey.shownIdNames === "alert" ? survey.shownId(alert) : alert.id,
    oid: survey.shownId(alert),
    fields: survey.fields.map((field): [string, string] => [field.name, formatField(alert.metadata, field)]),
    png: dataset.read(alert.montage ?? ""),
    label: showLabels ? (alert.label ?? undefined) : undefined,
    rationales: seededOrder(
      (rationales.get(alert.id) ?? []).map((rationale) => ({ id: rationale.code, rationale })),
      seed,
    ).map(({ rationale }) => rationale),
  }));
  return {
    mode: runs.length > 0 ? "grade" : "classify",
    survey,
    simulated: dataset.info.simulated,
    alerts: alerts.map((alert) => ({
      ...alert,
      rationales: alert.rationales.map((one) => withoutNames(one, runs)),
    })),
    warnings: runs.flatMap((run) => selfNamingWarnings(run, alerts)),
  };
}
