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
  const note = `"Don't know" is ${percent(people.dontKnow.value)} of votes. ${people.noMajority} of ${people.alerts} alerts have no majority. Two raters agree ${percent(pairwise)} of the time; Fleiss's κ is ${fixed(kappa, 3)}. Macro-F1 covers three of the five classes.`;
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

function gradesTable(
  { models, alpha, alphaRationales, rationales, raters, correlation }: GradeScore,
  who: string,
): Table {
  const againstSelf =
    correlation.n === 0
      ? "No self-scores were given to compare with."
      : `Against self-scores, r = ${fixed(correlation.r, 3)} and p = ${pValueCell(correlation.p).text}, over ${correlation.n} rationales.`;
  const note = `Raters: ${raters}. Cronbach's α is ${fixed(alpha, 3)}, over the ${alphaRationales} of ${rationales} rationales that all of them graded. ${againstSelf}`;
  return tabulate({ id: "grades", title: `${who}: grades of models' reasoning`, note }, models, [
    { heading: "Model", cell: ({ model }) => model },
    { heading: "Rationales", cell: (row) => countCell(row.rationales) },
    {
      heading: "Mean grade",
      definition: "From 0 to 5.",
      cell: ({ humanMean }) => numberCell(humanMean, 2),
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

/** The paper's Tables 18 and 19, and its Appendix H. */
export function reviewTables({ synthetic, people, models, grades }: ReviewSummary): Table[] {
  const who = ratersName(synthetic);
  return [
    ...(people ? voteTables(people, models, who) : []),
    ...(grades ? [gradesTable(grades, who), marksTable(grades, who)] : []),
  ].filter(({ rows }) => rows.length > 0);
}
