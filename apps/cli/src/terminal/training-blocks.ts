import type { Accuracies, Training } from "@aab/classifier/train";
import { ALERT_CLASSES, counted, someOf } from "@aab/core";
import type { Proportion } from "@aab/metrics";
import { type ColumnOf, countCell, percent, percentCell, points, tabulate } from "@aab/reporting";
import type { Block } from "./output.ts";

const withInterval = ({ value, ci95 }: Proportion) =>
  `${percent(value, 1)} (${ci95?.map((end) => points(end, 1)).join("–")})`;

function accuracyColumns({ reads }: Training): ColumnOf<Accuracies>[] {
  const column = (heading: string, key: keyof Accuracies): ColumnOf<Accuracies> => ({
    heading,
    cell: (row) => ({ text: withInterval(row[key]), value: row[key].value }),
  });
  return [
    { heading: "n", cell: ({ rules }) => countCell(rules.n) },
    column("Classifier", "classifier"),
    ...(reads === "packet" ? [column("No asteroid match", "withoutMatch")] : []),
    column("Rules", "rules"),
  ];
}

function leftOutLines({ leftOut: { unlabelled, repeated, conflicts, rare } }: Training): string[] {
  const named = conflicts.map(
    ({ oid, labels }) =>
      `${oid} (${labels.map(({ label, dataset }) => `${label} in ${dataset}`).join(", ")})`,
  );
  return [
    ...(unlabelled > 0 ? [`${counted(unlabelled, "alert")} without a label`] : []),
    ...(repeated > 0 ? [`${counted(repeated, "alert")} that another dataset also has`] : []),
    ...(named.length > 0
      ? [`${counted(named.length, "object")} whose labels conflict: ${someOf(named)}`]
      : []),
    ...rare.map(
      ({ label, objects }) =>
        `${label}, which has only ${counted(objects, "object")} and will never be given`,
    ),
  ].map((line) => `Left out: ${line}.`);
}

export function trainingBlocks(training: Training, file: string): Block[] {
  const { datasets, classes, calibration, youngSupernovae, reads } = training;
  const splits = datasets.flatMap(({ name, simulated, byObject, byNight }) => {
    const dataset = simulated && !name.includes("simulated") ? `${name} (simulated)` : name;
    return [
      { dataset, by: "object", ...byObject },
      ...(byNight ? [{ dataset, by: "night", ...byNight }] : []),
    ];
  });
  const notes = [
    "Ten folds of objects or five of nights, with 95% intervals that count objects.",
    ...(reads === "packet"
      ? ["Where asteroids were labelled by the survey's match, Classifier leans on it."]
      : []),
    ...(datasets.some(({ simulated, byNight }) => !simulated && !byNight)
      ? ["A dataset with no row for nights has no dates, or too few nights to hold one out."]
      : []),
  ];
  const alerts = training.simulated ? "simulated alerts" : "real alerts";
  return [
    [`Saved ${file} (${training.hash}).`, training.description, ...leftOutLines(training)],
    tabulate({ id: "held-out", title: "Held-out accuracy", note: notes.join(" ") }, splits, [
      { heading: "Dataset", cell: ({ dataset }) => dataset },
      { heading: "By", cell: ({ by }) => by },
      ...accuracyColumns(training),
    ]),
    tabulate(
      { id: "classes", title: `Each class of the ${alerts}, held out by object` },
      ALERT_CLASSES.map((label) => ({ label, ...classes[label] })).filter(({ rules }) => rules.n > 0),
      [{ heading: "Class", cell: ({ label }) => label }, ...accuracyColumns(training)],
    ),
    tabulate(
      {
        id: "calibration",
        title: `Calibration on the ${alerts}, held out by object, with no asteroid match`,
      },
      calibration,
      [
        { heading: "Highest probability", cell: ({ from, to }) => `${points(from, 0)}–${percent(to, 0)}` },
        { heading: "n", cell: ({ right }) => countCell(right.n) },
        { heading: "Mean", cell: ({ stated }) => percentCell(stated, 1) },
        { heading: "Right", cell: ({ right }) => ({ text: withInterval(right), value: right.value }) },
      ],
    ),
    ...(youngSupernovae.n > 0
      ? [
          `Made to look like first detections, ${youngSupernovae.k} of ${youngSupernovae.n} held-out supernovae are still called SN.`,
        ]
      : []),
  ];
}
