import { ALERT_CLASSES, counted } from "@aab/core";
import type { StratumScore } from "@aab/experiments/score";
import { countCell, intervalCell, percentCell, proportionCell, UNDEFINED } from "../cells.ts";
import { type Cell, type Table, tabulate } from "../table.ts";
import { RUN } from "./shared.ts";

export const MISLED_BIAS =
  "The strata dates-wrong and fields-wrong are biased. They were chosen by the errors of an audit's forest, so they are rich in wrong labels and rare classes, and that forest scores 0 on them by construction. A model that uses the same clues is marked down too. Accuracy there is no estimate for any stream of alerts.";

export const NO_STRATA =
  "Accuracy by age and brightness needs the dataset, and its folder is gone or damaged.";

const CHANCE = "Always the largest class";

function noteOn(strata: readonly StratumScore[]): string {
  const has = (...names: StratumScore["name"][]) => strata.some(({ name }) => names.includes(name));
  return [
    "Strata differ in their classes, so read each accuracy against always naming the largest.",
    has("first", "young", "old", "age-unknown") &&
      "Age runs from firstmjd to the alert's own time. It is not deltajd, which in the official set runs to the object's last detection.",
    has("dates-wrong", "fields-wrong") && MISLED_BIAS,
  ]
    .filter(Boolean)
    .join(" ");
}

function mixOf({ classes }: StratumScore): string {
  return ALERT_CLASSES.filter((name) => classes[name] > 0)
    .sort((a, b) => classes[b] - classes[a])
    .map((name) => `${name} ${countCell(classes[name]).text}`)
    .join(", ");
}

const STRATUM = [
  { heading: "Stratum", cell: ({ name, definition }: StratumScore) => `${name}: ${definition}` },
  { heading: "Alerts", cell: ({ alerts }: StratumScore) => countCell(alerts) },
];
const CLASSES = { heading: "Classes", cell: mixOf };

/** One run's accuracy in each stratum. */
export function strataTable(strata: readonly StratumScore[]): Table {
  return tabulate({ id: "strata", title: "Where it is hard", note: noteOn(strata) }, strata, [
    ...STRATUM,
    { heading: "Accuracy", cell: ({ accuracy }) => proportionCell(accuracy, 1) },
    { heading: "95% interval", cell: ({ accuracy }) => intervalCell(accuracy.ci95) },
    {
      heading: "Largest class",
      definition: "The accuracy of always naming the stratum's largest class.",
      cell: ({ chance }) => percentCell(chance, 1),
    },
    CLASSES,
  ]);
}

interface StratifiedRun {
  name: string;
  href?: string;
  strata: readonly StratumScore[];
}

/** Finished runs of the same alerts and labels side by side, and then what each stratum holds. */
export function strataSideBySideTables(runs: readonly StratifiedRun[]): Table[] {
  // A run whose own dataset has gone lacks some strata.
  const [strata = []] = runs.map((run) => run.strata).sort((a, b) => b.length - a.length);
  if (strata.length === 0) return [];
  const rows: (StratifiedRun & { cellOf(stratum: StratumScore): Cell })[] = [
    ...runs.map((run) => ({ ...run, cellOf: ({ accuracy }: StratumScore) => proportionCell(accuracy, 1) })),
    { name: CHANCE, strata, cellOf: ({ chance }) => percentCell(chance, 1) },
  ];
  const note = `Accuracy in each stratum, whose number of alerts is in brackets. Each run's page has its intervals. ${noteOn(strata)}`;
  return [
    tabulate({ id: "strata", title: "Where it is hard", note }, rows, [
      RUN,
      ...strata.map(({ name, definition, alerts }) => ({
        heading: `${name} (${countCell(alerts).text})`,
        definition: `${counted(alerts, "alert")}: ${definition}.`,
        cell: (row: (typeof rows)[number]) => {
          const own = row.strata.find((stratum) => stratum.name === name);
          return own ? row.cellOf(own) : UNDEFINED;
        },
      })),
    ]),
    tabulate({ id: "strata-classes", title: "What each stratum holds" }, strata, [...STRATUM, CLASSES]),
  ];
}
