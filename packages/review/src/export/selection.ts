import { compareText, counted, type PromptPart, someOf } from "@aab/core";
import {
  type Dataset,
  type DatasetAlert,
  drawAlerts,
  type SampleSize,
  seededOrder,
} from "@aab/datasets/folder";
import { formatField, type Survey } from "@aab/surveys";
import type { FurtherEvidence, PageAlert } from "../page-data.ts";
import { type Rationale, rationalesOf, unreadableIn } from "../runs.ts";
import { selfNamingWarnings, withoutNames } from "./self-naming.ts";
import {
  checkNoLeaks,
  evidenceOf,
  type GradedRun,
  unknownWarnings,
  unlikeWarnings,
  type View,
  viewOf,
} from "./shown.ts";

export interface SelectionOptions extends SampleSize {
  seed: number;
  /** Their rationales are to be graded. Without any, the alerts are to be classified. */
  runs?: readonly GradedRun[] | undefined;
  /** Tell graders each alert's true class, as the paper did. */
  showLabels?: boolean | undefined;
}

export interface SelectedRationale extends Rationale {
  evidence: FurtherEvidence<PromptPart> | undefined;
}

export interface SelectedAlert extends Omit<PageAlert, "image"> {
  png: Buffer | null;
  /** In a shuffled order. */
  rationales: SelectedRationale[];
}

export interface Selection {
  mode: "classify" | "grade";
  survey: Survey;
  simulated: boolean;
  /** How many alerts were drawn. */
  count: number;
  /** An alert comes once for each way in which the runs were shown it. */
  alerts: SelectedAlert[];
  /** For the organiser, and never exported. */
  warnings: string[];
}

/** The paper's astronomers saw this many. */
const DEFAULT_COUNT = 15;

type Authored = Rationale & { run: GradedRun };

/** A seeded, class-balanced set, in an order that says nothing of the classes. */
export async function select(
  dataset: Dataset,
  { seed, runs = [], showLabels, perClass, count }: SelectionOptions,
): Promise<Selection> {
  if (showLabels && runs.length === 0)
    throw new Error("`showLabels` is for grading. People who classify must not see the labels.");
  if (!showLabels) checkNoLeaks(runs);
  const [copies] = [...Map.groupBy(runs, ({ source }) => source).values()].filter(({ length }) => length > 1);
  if (copies)
    throw new Error(`${someOf(copies.map(({ name }) => name))} are copies of one run. Give one of them.`);
  dataset.verify();
  const rationales = Map.groupBy(
    runs.flatMap((run) => rationalesOf(run).map((rationale): Authored => ({ ...rationale, run }))),
    ({ id }) => id,
  );
  const answered = runs.map(
    ({ records }) => new Set(records.flatMap(({ id, outcome }) => (outcome === "pending" ? [] : id))),
  );
  const offered = dataset.alerts.filter(({ id, montage }) => montage && answered.every((ids) => ids.has(id)));
  const usable = offered.filter(({ id }) => runs.length === 0 || rationales.has(id));
  if (usable.length === 0) {
    const names = someOf(runs.map(({ name }) => name));
    if (offered.length > 0)
      throw new Error(`There is nothing to grade: no reply of ${names} has a readable rationale.`);
    throw new Error(
      runs.length > 0
        ? `${dataset.dir} has no alert with an image that ${names} all answered.`
        : `${dataset.dir} has no images to show.`,
    );
  }
  const drawn = seededOrder(
    drawAlerts(
      usable,
      { perClass, count: count ?? Math.min(DEFAULT_COUNT, usable.length) },
      seed,
      dataset.alerts,
    ),
    `order ${seed}`,
  );

  const { survey } = dataset;
  const alerts: SelectedAlert[] = [];
  for (const alert of drawn) {
    const label = showLabels ? (alert.label ?? undefined) : undefined;
    if (runs.length === 0) alerts.push(seenAs(viewOf(survey), dataset, alert, []));
    const byView = Map.groupBy(shuffled(rationales.get(alert.id) ?? [], seed), ({ run }) =>
      JSON.stringify(viewOf(survey, run)),
    );
    for (const alike of byView.values()) {
      const toGrade = alike.map(async ({ run, ...rationale }) => ({
        ...withoutNames(rationale),
        evidence: await evidenceOf(run, alert.id),
      }));
      alerts.push({
        ...seenAs(viewOf(survey, alike[0]?.run), dataset, alert, await Promise.all(toGrade)),
        label,
      });
    }
  }
  const asWritten = drawn.flatMap((alert) =>
    (rationales.get(alert.id) ?? []).map((rationale) => ({ ...rationale, oid: survey.shownId(alert) })),
  );
  return {
    mode: runs.length > 0 ? "grade" : "classify",
    survey,
    simulated: dataset.info.simulated,
    count: drawn.length,
    alerts,
    warnings: [
      ...runs.flatMap((run) => selfNamingWarnings(run, asWritten)),
      ...unreadableWarnings(runs, drawn, offered.length - usable.length),
      ...unknownWarnings(runs),
      ...unlikeWarnings(survey, runs),
    ],
  };
}

/** Keyed by `olderCode`, since progress that is saved under `olderSet` goes by a question's place. */
function shuffled(rationales: readonly Authored[], seed: number): Authored[] {
  const keyed = rationales
    .toSorted((a, b) => compareText(a.code, b.code))
    .map((rationale) => ({ id: rationale.olderCode, rationale }));
  return seededOrder(keyed, seed).map(({ rationale }) => rationale);
}

function seenAs(
  view: View,
  dataset: Dataset,
  alert: DatasetAlert,
  rationales: SelectedRationale[],
): SelectedAlert {
  const { survey } = dataset;
  // The dataset's own ID begins with the object's, which some surveys must withhold.
  const id = survey.shownIdNames === "alert" ? survey.shownId(alert) : alert.id;
  return {
    id: view.oid ? id : (rationales[0]?.code ?? ""),
    oid: view.oid ? survey.shownId(alert) : null,
    fields: survey.fields
      .filter(({ name }) => view.fields.includes(name))
      .map((field) => [field.name, formatField(alert.metadata, field)]),
    png: view.image ? dataset.read(alert.montage ?? "") : null,
    rationales,
  };
}

function unreadableWarnings(
  runs: readonly GradedRun[],
  drawn: readonly DatasetAlert[],
  undrawn: number,
): string[] {
  const ofRuns = runs.flatMap((run) => {
    const unreadable = unreadableIn(run);
    const { length } = drawn.filter(({ id }) => unreadable.has(id));
    return length === 0
      ? []
      : `${run.name} has no readable rationale for ${length} of the ${counted(drawn.length, "alert")}, so it will be graded on fewer.`;
  });
  return undrawn === 0
    ? ofRuns
    : [
        `The draw leaves out ${counted(undrawn, "alert")} for which no run has a readable rationale.`,
        ...ofRuns,
      ];
}
