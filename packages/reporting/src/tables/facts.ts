import type { FactScore, Proportion } from "@aab/metrics";
import { countCell, fractionCell, intervalCell, proportionCell } from "../cells.ts";
import { type ColumnOf, type Table, tabulate } from "../table.ts";
import { type RankedSummary, RUN_COLUMN } from "./leaderboard.ts";

interface WithFacts {
  facts: FactScore & { against: "dataset" | "part A" };
}

const TITLE = "Are the quoted values true?";
const METHOD =
  "A claim is a number that a rationale plainly quotes from the alert's fields. It is wrong if no rounding of the value shown gives it. Intervals count an alert's claims as one cluster.";
const ONLY_PART_A = "so only the numbers of Part A were checked.";

const isChecked = ({ facts }: WithFacts) => facts.wrongClaims.n > 0;

const shareColumns = (counted: string): ColumnOf<[string, Proportion]>[] => [
  { heading: counted, cell: ([, share]) => fractionCell(share) },
  { heading: "Share", cell: ([, share]) => proportionCell(share) },
  { heading: "95% interval", cell: ([, { ci95 }]) => intervalCell(ci95) },
];

/** One run's fact check: its figures, and its claims by field. */
export function factTables(run: WithFacts): Table[] {
  const { replies, wrongClaims, wrongReplies, accuracy, fields, unshown, against } = run.facts;
  if (replies === 0) return [];
  const remarks = [
    ...(against === "part A" ? [`The dataset is gone, ${ONLY_PART_A}`] : []),
    ...(unshown > 0
      ? [
          `Values given for fields that the model was not shown, which count as neither right nor wrong: ${countCell(unshown).text}.`,
        ]
      : []),
  ];
  const about = { id: "facts", title: TITLE };
  if (!isChecked(run))
    return [
      tabulate(
        { ...about, note: remarks.join(" ") || undefined },
        [run],
        [
          { heading: "Replies read", cell: () => countCell(replies) },
          { heading: "Wrong claims", cell: () => "not checked: none quotes a value that can be checked" },
        ],
      ),
    ];
  const figures: [string, Proportion][] = [
    ["Wrong claims", wrongClaims],
    ["Replies with a wrong claim", wrongReplies],
    ["Accuracy with a wrong claim", accuracy.withWrong],
    ["Accuracy with none wrong", accuracy.withoutWrong],
  ];
  const note = [METHOD, "Replies with no checked claim are left out.", ...remarks].join(" ");
  return [
    tabulate(
      { ...about, note },
      figures.filter(([, { n }]) => n > 0),
      [{ heading: "Figure", cell: ([name]) => name }, ...shareColumns("Count")],
    ),
    tabulate(
      { id: "facts-by-field", title: "Wrong claims by field" },
      Object.entries(fields).sort(([, a], [, b]) => b.k - a.k || b.n - a.n),
      [{ heading: "Field", cell: ([name]) => name }, ...shareColumns("Wrong")],
    ),
  ];
}

/** The fact checks of a cohort's runs. It has no rows if none of them has a checked claim. */
export function factsSideBySideTable(runs: readonly (RankedSummary & WithFacts)[]): Table {
  const withoutDataset = runs.filter(({ facts }) => facts.against === "part A").map(({ name }) => name);
  const unchecked = runs.filter((run) => !isChecked(run)).map(({ name }) => name);
  const remarks = [
    ...(unchecked.length > 0 ? [`Not checked, for want of a claim: ${unchecked.join(", ")}.`] : []),
    ...(withoutDataset.length > 0
      ? [`The dataset of ${withoutDataset.join(", ")} is gone, ${ONLY_PART_A}`]
      : []),
  ];
  const share = (
    heading: string,
    definition: string,
    of: (facts: FactScore) => Proportion,
  ): ColumnOf<WithFacts> => ({
    heading,
    definition,
    cell: ({ facts }) => proportionCell(of(facts)),
  });
  return tabulate<RankedSummary & WithFacts>(
    { id: "facts", title: TITLE, note: [METHOD, ...remarks].join(" ") },
    runs.some(isChecked) ? runs : [],
    [
      RUN_COLUMN,
      { heading: "Claims checked", cell: ({ facts }) => countCell(facts.wrongClaims.n) },
      share("Wrong claims", "Of the claims that were checked.", (facts) => facts.wrongClaims),
      {
        heading: "95% interval",
        definition: "Of the share of claims that are wrong.",
        cell: ({ facts }) => intervalCell(facts.wrongClaims.ci95),
      },
      {
        heading: "Replies with one",
        definition: "Of the replies with a checked claim, those with a wrong one.",
        cell: ({ facts }) => fractionCell(facts.wrongReplies),
      },
      share(
        "Accuracy with one",
        "Of labelled replies with a wrong claim.",
        (facts) => facts.accuracy.withWrong,
      ),
      share(
        "Accuracy without",
        "Of labelled replies whose checked claims are all right.",
        (facts) => facts.accuracy.withoutWrong,
      ),
    ],
  );
}
