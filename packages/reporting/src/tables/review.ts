import { counted } from "@aab/core";
import { RATIONALE_HEADINGS } from "@aab/core/classes";
import type { GradeScore, PeopleScore, Proportion } from "@aab/metrics";
import {
  countCell,
  fixed,
  fractionCell,
  numberCell,
  percent,
  percentCell,
  pValueCell,
  shareCell,
} from "../cells.ts";
import { type Table, tabulate } from "../table.ts";
import { ACCURACY_AND_COUNTS } from "./shared.ts";

interface ReviewSummary {
  synthetic: boolean;
  people: PeopleScore | null;
  models: { name: string; accuracy: Proportion; macroF1: number | null }[];
  grades: GradeScore | null;
  leftOut?: { ambiguous?: number | undefined };
  coverage?:
    | {
        alerts: number;
        shared: number;
        models: { model: string; unreadable: number | null; sharedMean: number | null }[];
      }
    | undefined;
}

export const ratersName = (synthetic: boolean) => (synthetic ? "Synthetic raters" : "People");

/** The raters' accuracy, read in three ways. */
export function peopleReadings(people: PeopleScore, who: string): ReviewSummary["models"] {
  return [
    { name: `${who}: all votes`, accuracy: people.effective, macroF1: null },
    { name: `${who}: votes that name a class`, accuracy: people.selective, macroF1: null },
    { name: `${who}: strict majority`, accuracy: people.majority, macroF1: people.majorityMacroF1 },
  ];
}

function voteTables(people: PeopleScore, models: ReviewSummary["models"], who: string): Table[] {
  const { pairwise, kappa } = people.agreement;
  const agreement =
    pairwise === null
      ? "No alert has two raters, so agreement is not measured."
      : `Two raters agree ${percent(pairwise)} of the time${kappa === null ? "" : `; Fleiss's κ is ${fixed(kappa, 3)}`}.`;
  const note = `"Don't know" is ${percent(people.dontKnow.value)} of votes. ${people.noMajority} of ${people.alerts} alerts have no majority. ${agreement} Macro-F1 covers three of the five classes.`;
  return [
    tabulate(
      { id: "same-alerts", title: `${who} and models on the same alerts`, note },
      [...peopleReadings(people, who), ...models],
      [
        { heading: "Who", cell: ({ name }) => name },
        {
          heading: "Accuracy",
          definition: '"Don\'t know" and unreadable replies are wrong, unless the row leaves them out.',
          cell: ({ accuracy }) => shareCell(accuracy),
        },
        { heading: "Right", cell: ({ accuracy }) => fractionCell(accuracy) },
        {
          heading: "Macro-F1 (SN, AGN, VS)",
          definition:
            "The mean F1 of these three classes, without asteroid and bogus. One that no alert belongs to counts as 0.",
          cell: ({ macroF1 }) => numberCell(macroF1, 3),
        },
      ],
    ),
    tabulate({ id: "raters", title: `${who}, one by one` }, people.raters, [
      { heading: "Rater", cell: ({ rater }) => rater },
      ...ACCURACY_AND_COUNTS,
      { heading: "Don't know", cell: ({ dontKnow }) => countCell(dontKnow.k) },
    ]),
  ];
}

function againstSelf({ n, r, p }: GradeScore["correlation"]): string {
  if (n === 0) return "No self-scores were given to compare with.";
  if (r === null) return "Grades and self-scores are too few or too alike for a correlation.";
  const chance = p === null ? "" : ` and p = ${pValueCell(p).text}`;
  return `Against self-scores, r = ${fixed(r, 3)}${chance}, over ${n} rationales.`;
}

function consistency({ alpha, alphaRationales, rationales, raters }: GradeScore): string {
  if (raters < 2) return "Consistency between raters needs two of them.";
  const over = `the ${alphaRationales} of ${counted(rationales, "rationale")} that all of them graded`;
  return alpha === null
    ? `Cronbach's α cannot be measured over ${over}.`
    : `Cronbach's α is ${fixed(alpha, 3)}, over ${over}.`;
}

function gradesTable(grades: GradeScore, coverage: ReviewSummary["coverage"], who: string): Table {
  const note = `Raters: ${grades.raters}. ${consistency(grades)} ${againstSelf(grades.correlation)}`;
  const rows = grades.models.map((row) => ({
    ...row,
    ...coverage?.models.find(({ model }) => model === row.model),
  }));
  return tabulate({ id: "grades", title: `${who}: grades of models' reasoning`, note }, rows, [
    { heading: "Model", cell: ({ model }) => model },
    {
      heading: "Rationales",
      definition: "Those that were graded. A reply with no readable rationale is never sent out.",
      cell: (row) => countCell(row.rationales),
    },
    {
      heading: "Mean grade",
      definition: "From 0 to 5.",
      cell: ({ humanMean }) => numberCell(humanMean, 2),
    },
    coverage !== undefined &&
      coverage.shared > 0 && {
        heading: `On the ${counted(coverage.shared, "shared alert")}`,
        definition: "The mean grade over the alerts on which every model was graded. Compare models by this.",
        cell: ({ sharedMean = null }) => numberCell(sharedMean, 2),
      },
    {
      heading: "Self-score",
      definition: "The model's own mean grade for its leading interpretation and alternative analysis.",
      cell: ({ selfScore }) => numberCell(selfScore, 2),
    },
  ]);
}

function marksTable({ marks, marksByModel = [] }: GradeScore, who: string): Table {
  const headings = new Map(Object.entries(RATIONALE_HEADINGS));
  const isOneModel = new Set(marksByModel.map(({ model }) => model)).size === 1;
  const pooled = isOneModel ? [] : marks.map((shares) => ({ ...shares, model: "All models" }));
  const note =
    "Each text counts once for each rater who graded or marked it. Raters who marked nothing are left out.";
  return tabulate(
    { id: "marks", title: `${who}: marked text, as shares of all characters`, note },
    [...marksByModel, ...pooled],
    [
      { heading: "Model", cell: ({ model }) => model },
      { heading: "Field", cell: ({ field }) => headings.get(field) ?? field },
      { heading: "Characters", cell: ({ characters }) => countCell(characters) },
      { heading: "Correct", cell: ({ correct }) => percentCell(correct) },
      { heading: "Partly right", cell: ({ partly }) => percentCell(partly) },
      { heading: "Flawed", cell: ({ flawed }) => percentCell(flawed) },
      { heading: "Unmarked", cell: ({ unmarked }) => percentCell(unmarked) },
    ],
  );
}

/** What a reader must know before comparing the models' grades. */
export function reviewNotices({ grades, coverage, leftOut }: ReviewSummary): string[] {
  const unreadable =
    coverage?.models.flatMap(({ model, unreadable }) => (unreadable ? `${unreadable} from ${model}` : [])) ??
    [];
  // An older review does not say which alerts were graded, but its counts may show that they differ.
  const isUneven = coverage || new Set(grades?.models.map(({ rationales }) => rationales)).size > 1;
  const uneven = [
    "The models' mean grades cover different alerts.",
    coverage && `They share ${coverage.shared} of the ${coverage.alerts}.`,
    unreadable.length > 0 && `Replies with no readable rationale got no grade: ${unreadable.join(", ")}.`,
  ];
  return [
    ...(isUneven ? [uneven.filter(Boolean).join(" ")] : []),
    ...(leftOut?.ambiguous
      ? [`Left out: ${counted(leftOut.ambiguous, "grade")} whose code fits several runs.`]
      : []),
  ];
}

/** The paper's Tables 18 and 19, and its Appendix H. */
export function reviewTables({ synthetic, people, models, grades, coverage }: ReviewSummary): Table[] {
  const who = ratersName(synthetic);
  return [
    ...(people ? voteTables(people, models, who) : []),
    ...(grades ? [gradesTable(grades, coverage, who), marksTable(grades, who)] : []),
  ].filter(({ rows }) => rows.length > 0);
}
