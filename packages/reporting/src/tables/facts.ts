import type { Variant } from "@aab/core";
import type { FactScore, Proportion } from "@aab/metrics";
import { countCell, fractionCell, intervalCell, proportionCell } from "../cells.ts";
import { type Cell, type ColumnOf, type Table, tabulate } from "../table.ts";
import { type RankedSummary, RUN_COLUMN } from "./leaderboard.ts";

interface WithFacts extends Pick<RankedSummary, "alertsHref"> {
  facts: FactScore & { against: "dataset" | "part A" };
  variant: Pick<Variant, "evidence">;
}

const TITLE = "Are the quoted values true?";
const METHOD =
  "A claim is a number that a rationale plainly quotes from the alert's fields. It is wrong if no rounding of the value shown gives it. Intervals count an alert's claims as one cluster.";
const ONLY_PART_A = "so only the numbers of Part A were checked.";
const WITH_EVIDENCE =
  "A value that may come from a light curve or a catalogue is not checked, so a run with evidence has fewer claims.";

const isChecked = ({ facts }: WithFacts) => facts.wrongClaims.n > 0;
const coverageOf = ({ facts }: WithFacts) => ({ k: facts.wrongReplies.n, n: facts.replies });

/** A share of a few rationales would read as a verdict on all. */
const isTooFew = (run: WithFacts) => 2 * coverageOf(run).k < coverageOf(run).n;
const ifEnough = (run: WithFacts, share: Proportion) =>
  isTooFew(run) ? { ...share, value: null, se: null, ci95: null } : share;

/** A count that leads to the replies with a wrong claim, in one field or in any. */
function wrongCell({ alertsHref }: WithFacts, share: Proportion, field = "any field"): Cell {
  return { ...fractionCell(share), href: share.k > 0 ? alertsHref?.({ misquotes: field }) : undefined };
}

type Figure = [name: string, share: Proportion, count?: Cell];

const shareColumns = (run: WithFacts, counted: string): ColumnOf<Figure>[] => [
  { heading: counted, cell: ([, share, count]) => count ?? fractionCell(share) },
  { heading: "Share", cell: ([, share]) => proportionCell(ifEnough(run, share)) },
  { heading: "95% interval", cell: ([, share]) => intervalCell(ifEnough(run, share).ci95) },
];

/** One run's fact check: its figures, and its claims by field. */
export function factTables(run: WithFacts): Table[] {
  const { replies, wrongClaims, wrongReplies, accuracy, fields, unshown, against } = run.facts;
  if (replies === 0) return [];
  const remarks = [
    run.variant.evidence && WITH_EVIDENCE,
    against === "part A" && `The dataset is gone, ${ONLY_PART_A}`,
    unshown > 0 &&
      `Values given for fields that the model was not shown, which count as neither right nor wrong: ${countCell(unshown).text}.`,
  ].filter(Boolean);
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
  const figures: Figure[] = [
    ["Wrong claims", wrongClaims, wrongCell(run, wrongClaims)],
    ["Replies with a wrong claim", wrongReplies, wrongCell(run, wrongReplies)],
    ["Accuracy with a wrong claim", accuracy.withWrong],
    ["Accuracy with none wrong", accuracy.withoutWrong],
  ];
  const coverage = `Rationales with a checked claim: ${fractionCell(coverageOf(run)).text}. ${isTooFew(run) ? "That is too few to tell how truly the model quotes, so no share is given." : "Any others are left out."}`;
  return [
    tabulate(
      { ...about, note: [coverage, METHOD, ...remarks].join(" ") },
      figures.filter(([, { n }]) => n > 0),
      [{ heading: "Figure", cell: ([name]) => name }, ...shareColumns(run, "Count")],
    ),
    tabulate(
      { id: "facts-by-field", title: "Wrong claims by field", note: isTooFew(run) ? coverage : undefined },
      Object.entries(fields)
        .sort(([, a], [, b]) => b.k - a.k || b.n - a.n)
        .map(([field, share]): Figure => [field, share, wrongCell(run, share, field)]),
      [{ heading: "Field", cell: ([name]) => name }, ...shareColumns(run, "Wrong")],
    ),
  ];
}

/** The fact checks of a cohort's runs. It has no rows if none of them has a checked claim. */
export function factsSideBySideTable(runs: readonly (RankedSummary & WithFacts)[]): Table {
  const namesOf = (isOne: (run: WithFacts) => boolean) =>
    runs
      .filter(isOne)
      .map(({ name }) => name)
      .join(", ");
  const unchecked = namesOf((run) => !isChecked(run));
  const thin = namesOf((run) => isChecked(run) && isTooFew(run));
  const withoutDataset = namesOf(({ facts }) => facts.against === "part A");
  const remarks = [
    thin && `No share is given where under half of the rationales could be checked: ${thin}.`,
    runs.some(({ variant }) => variant.evidence) && WITH_EVIDENCE,
    unchecked && `Not checked, for want of a claim: ${unchecked}.`,
    withoutDataset && `The dataset of ${withoutDataset} is gone, ${ONLY_PART_A}`,
  ].filter(Boolean);
  const share = (
    heading: string,
    definition: string,
    of: (facts: FactScore) => Proportion,
  ): ColumnOf<WithFacts> => ({
    heading,
    definition,
    cell: (run) => proportionCell(ifEnough(run, of(run.facts))),
  });
  return tabulate<RankedSummary & WithFacts>(
    { id: "facts", title: TITLE, note: [METHOD, ...remarks].join(" ") },
    runs.some(isChecked) ? runs : [],
    [
      RUN_COLUMN,
      {
        heading: "Rationales checked",
        definition: "Those with a claim that could be checked.",
        cell: (run) => fractionCell(coverageOf(run)),
      },
      { heading: "Claims checked", cell: ({ facts }) => countCell(facts.wrongClaims.n) },
      share("Wrong claims", "Of the claims that were checked.", (facts) => facts.wrongClaims),
      {
        heading: "95% interval",
        definition: "Of the share of claims that are wrong.",
        cell: (run) => intervalCell(ifEnough(run, run.facts.wrongClaims).ci95),
      },
      {
        heading: "Replies with one",
        definition: "Of the replies with a checked claim, those with a wrong one.",
        cell: (run) => wrongCell(run, run.facts.wrongReplies),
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
