import type { Accuracies, Refining, Training } from "@aab/classifier/train";
import { ALERT_CLASSES, counted, someOf } from "@aab/core";
import type { Proportion } from "@aab/metrics";
import { type ColumnOf, countCell, percent, percentCell, points, tabulate } from "@aab/reporting";
import type { Block } from "./output.ts";

const withInterval = ({ value, ci95 }: Proportion) =>
  `${percent(value, 1)} (${ci95?.map((end) => points(end, 1)).join("–")})`;

const column = <Key extends string>(heading: string, key: Key): ColumnOf<Record<Key, Proportion>> => ({
  heading,
  cell: (row) => ({ text: withInterval(row[key]), value: row[key].value }),
});

function accuracyColumns({ reads }: Training): ColumnOf<Accuracies>[] {
  return [
    { heading: "n", cell: ({ rules }) => countCell(rules.n) },
    column("Classifier", "classifier"),
    ...(reads === "packet" ? [column("No asteroid match", "withoutMatch")] : []),
    column("Rules", "rules"),
  ];
}

function savedLines(
  { hash, description, leftOut }: Training | Refining,
  file: string,
  alsoLeftOut: string[],
): string[] {
  const { unlabelled, repeated, conflicts } = leftOut;
  const named = conflicts.map(
    ({ oid, labels }) =>
      `${oid} (${labels.map(({ label, dataset }) => `${label} in ${dataset}`).join(", ")})`,
  );
  const lines = [
    ...(unlabelled > 0 ? [`${counted(unlabelled, "alert")} without a label`] : []),
    ...(repeated > 0 ? [`${counted(repeated, "alert")} that another dataset also has`] : []),
    ...(named.length > 0
      ? [`${counted(named.length, "object")} whose labels conflict: ${someOf(named)}`]
      : []),
    ...alsoLeftOut,
  ];
  return [`Saved ${file} (${hash}).`, description, ...lines.map((line) => `Left out: ${line}.`)];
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
  const rare = training.leftOut.rare.map(
    ({ label, objects }) => `${label}, which has only ${counted(objects, "object")} and will never be given`,
  );
  return [
    savedLines(training, file, rare),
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

function verdictOf({
  verdict,
  heldOut: { gained, lost, p },
  fewestObjects,
  objectsByClass,
}: Refining): string {
  const unchanged = "The file gives the shipped classifier's answers.";
  const chance = p < 0.001 ? "p < 0.001" : `p = ${p.toFixed(3)}`;
  const change = `Held out, refining put ${counted(gained, "object")} right and ${lost} wrong (McNemar's ${chance})`;
  const found = objectsByClass.map(({ label, objects }) => `${objects} ${label}`).join(", ");
  return {
    better: `Better than the shipped classifier on alerts like these. ${change}.`,
    unproven: `Not shown to be better than the shipped classifier. ${change}, which could be chance. The new trees are kept, since they lowered the held-out loss.`,
    "no gain": `No trees were added, since they did not clearly help on held-out objects. ${unchanged}`,
    "too few": `No trees were added, since that takes ${fewestObjects} labelled objects in each of two classes, and there are ${found}. A rejection is a label only if you give it a class. ${unchanged}`,
  }[verdict];
}

export function refiningBlocks(refining: Refining, file: string): Block[] {
  const { heldOut, leftOut, verdict, addedTrees, refinedClasses, fewestObjects } = refining;
  const seen = `${counted(leftOut.trainedOn, "object")} that the shipped trees were trained on`;
  const tried = addedTrees > 0 ? "Refined" : "Tried, not kept";
  const wasTried = verdict !== "too few";
  const [before, after] = [heldOut.loss.shipped, heldOut.loss.refined].map((loss) => loss.toFixed(3));
  const loss = wasTried ? ` The log loss, for which lower is better, went from ${before} to ${after}.` : "";
  const kept = ALERT_CLASSES.filter((name) => !refinedClasses.includes(name));
  return [
    savedLines(refining, file, leftOut.trainedOn > 0 ? [seen] : []),
    tabulate(
      {
        id: "held-out",
        title: `Accuracy on the ${refining.simulated ? "simulated" : "real"} alerts, held out by object`,
        note: `The 95% intervals count objects.${loss}`,
      },
      [
        { label: "All", ...heldOut.all },
        ...ALERT_CLASSES.map((label) => ({ label, ...heldOut.classes[label] })),
      ].filter(({ shipped }) => shipped.n > 0),
      [
        { heading: "Class", cell: ({ label }) => label },
        { heading: "n", cell: ({ shipped }) => countCell(shipped.n) },
        column("Shipped", "shipped"),
        ...(wasTried ? [column(tried, "refined")] : []),
      ],
    ),
    verdictOf(refining),
    ...(addedTrees > 0 && kept.length > 0
      ? [
          `A class with fewer than ${fewestObjects} labelled objects keeps its shipped probability: ${kept.join(", ")}.`,
        ]
      : []),
  ];
}
