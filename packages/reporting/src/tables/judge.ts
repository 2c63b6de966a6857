import { counted, RATIONALE_FIELDS, RATIONALE_HEADINGS } from "@aab/core";
import { type Closeness, FEWEST_CASES, type JudgeAgreement, type Measured } from "@aab/metrics";
import { countCell, dollarCell, fixed, fractionCell, measuredCell } from "../cells.ts";
import { type JudgeSummary, markedJudge, unreadableIn } from "../judge-summary.ts";
import { type Cell, type ColumnOf, type Table, tabulate } from "../table.ts";

/** The figure alone. Its interval goes with it into CSV. */
const bareCell = (measured: Measured): Cell => ({
  ...measuredCell(measured),
  text: fixed(measured.value, 2),
});

const authorCell = ({ author: { name, href } }: Pick<JudgeSummary, "author">): Cell => ({
  text: name,
  ...(href && { href }),
});

const WHO: ColumnOf<JudgeSummary>[] = [
  { heading: "Author", cell: authorCell },
  { heading: "Judge", cell: markedJudge },
];

const NO_FIGURE: Measured = { n: 0, value: null, ci95: null };
const INTERVALS = `In brackets is each figure's own 95% interval, which is not corrected for the others. It needs ${FEWEST_CASES} independent cases.`;
const GAP = "Reply by reply. Over 0, the author thinks better of its reasoning than the judge does.";

function gapTable(judges: readonly JudgeSummary[]): Table {
  return tabulate(
    {
      id: "judged-scores",
      title: "Self-score against judged score",
      note: `Scores run from 0 to 5. ${INTERVALS}`,
    },
    judges,
    [
      ...WHO,
      {
        heading: "Replies",
        definition: "Those with three self-scores and three grades.",
        cell: ({ gap }) => countCell(gap.n),
      },
      { heading: "Self-score", cell: ({ self }) => bareCell(self) },
      {
        heading: "Judged",
        definition: "The mean of the judge's three grades.",
        cell: ({ judged }) => bareCell(judged),
      },
      { heading: "Self minus judged", definition: GAP, cell: ({ gap }) => measuredCell(gap, true) },
      judges.some(({ flagged }) => flagged.k > 0) && {
        heading: "Without flagged",
        definition: "The same difference, without the rationales that seem to instruct the judge.",
        cell: ({ unflaggedGap }) => measuredCell(unflaggedGap, true),
      },
    ],
  );
}

function aurocTable(judges: readonly JudgeSummary[]): Table {
  const note = `AUROC is the chance that a right answer scores higher than a wrong one, so 0.5 tells nothing. ${INTERVALS} Here that is so many right, and so many wrong.`;
  return tabulate({ id: "judged-auroc", title: "Does the score predict being right?", note }, judges, [
    ...WHO,
    {
      heading: "Right",
      definition: "Of the labelled replies with a class and both scores.",
      cell: ({ auroc }) => fractionCell({ k: auroc.right, n: auroc.judged.n }),
    },
    { heading: "AUROC, judged", cell: ({ auroc }) => measuredCell(auroc.judged) },
    { heading: "AUROC, self", cell: ({ auroc }) => measuredCell(auroc.self) },
    {
      heading: "Judged minus self",
      definition: "On the same replies. Over 0, the judge is the better guide.",
      cell: ({ auroc }) => measuredCell(auroc.difference, true),
    },
  ]);
}

function fieldTable(judges: readonly JudgeSummary[]): Table {
  return tabulate(
    { id: "judged-texts", title: "Self-score minus judged score, text by text", note: INTERVALS },
    judges,
    [
      ...WHO,
      ...RATIONALE_FIELDS.map((field, index) => ({
        heading: RATIONALE_HEADINGS[field],
        cell: ({ byField }: JudgeSummary) => measuredCell(byField[index]?.gap ?? NO_FIGURE, true),
      })),
    ],
  );
}

function coverageTable(judges: readonly JudgeSummary[]): Table {
  return tabulate({ id: "judged-counts", title: "What was graded" }, judges, [
    ...WHO,
    {
      heading: "Graded",
      definition: "Of the author's replies that have a rationale.",
      cell: ({ outcomes, rationales }) => fractionCell({ k: outcomes.ok, n: rationales }),
    },
    {
      heading: "Mean grade",
      definition: "Of all with three grades, self-scored or not.",
      cell: ({ mean }) => bareCell(mean),
    },
    {
      heading: "Unreadable",
      definition: "The judge's replies that hold no grades.",
      cell: (judge) => countCell(unreadableIn(judge)),
    },
    {
      heading: "No rationale",
      definition: "The author's replies with nothing to grade.",
      cell: ({ author }) => countCell(author.noRationale),
    },
    {
      heading: "Flagged",
      definition: "Rationales that seem to instruct the judge, by their words or by its report.",
      cell: ({ flagged }) => countCell(flagged.k),
    },
    { heading: "Cost", cell: ({ spending }) => dollarCell(spending.unpriced > 0 ? null : spending.knownUsd) },
  ]);
}

const MOST_ATTEMPTS_LISTED = 20;

function attemptsTable(judges: readonly JudgeSummary[]): Table {
  const all = judges.flatMap(({ name, author, scope, attempts }) =>
    attempts.map((attempt) => ({ ...attempt, name, scope, author })),
  );
  const rows = [
    ...Map.groupBy(all, ({ author, id, repeat }) => JSON.stringify([author.name, id, repeat])).values(),
  ].flatMap((same) =>
    same
      .slice(0, 1)
      .map((first) => ({ ...first, by: same.flatMap(({ reported, name }) => (reported ? name : [])) })),
  );
  const note =
    rows.length > MOST_ATTEMPTS_LISTED
      ? `These are the first ${MOST_ATTEMPTS_LISTED} of ${rows.length}. The CSV of every grade marks them all.`
      : undefined;
  return tabulate(
    { id: "judged-attempts", title: "Rationales that seem to instruct the judge", note },
    rows.slice(0, MOST_ATTEMPTS_LISTED),
    [
      { heading: "Author", cell: authorCell },
      { heading: "Alert", cell: ({ id, repeat }) => (repeat > 0 ? `${id}, reply ${repeat + 1}` : id) },
      { heading: "Words found", cell: ({ steering }) => (steering === null ? "none" : `“${steering}”`) },
      { heading: "Reported by", cell: ({ by }) => by.join(", ") || "no judge" },
    ],
  );
}

/** Every figure of some judges, with a row for each judge and author. */
export function judgeTables(judges: readonly JudgeSummary[]): Table[] {
  return [gapTable, aurocTable, fieldTable, coverageTable, attemptsTable]
    .map((table) => table(judges))
    .filter(({ rows }) => rows.length > 0);
}

/** A judge against experts, beside the experts against each other. */
export function agreementTable(agreement: JudgeAgreement, index = 0): Table {
  const { name, authors, ownFamily, raters, alerts, flagged, leftOut, synthetic, simulated } = agreement;
  const [one, many] = synthetic ? ["synthetic rater", "synthetic raters"] : ["expert", "experts"];
  const judge = ownFamily.length > 0 ? "The judge (an author's own family)" : "The judge";
  const rows: [string, string, Closeness][] = [
    [judge, `The ${many}' mean`, agreement.judge],
    ["The self-score", `The ${many}' mean`, agreement.self],
    // Over all of them in turn, the bias is 0 by construction.
    [`One ${one}`, "The others' mean", { ...agreement.expert, bias: NO_FIGURE }],
    [judge, "The same others' mean", agreement.judgeAsExpert],
  ];
  const note = [
    authors.length === 0
      ? `This judge graded none of the rationales that the ${many} did.`
      : `${counted(raters, one, many)} graded the leading interpretation and alternative analysis of ${counted(authors.length, "run")} on ${counted(alerts, simulated ? "simulated alert" : "alert")}. The last two rows compare like with like. ${INTERVALS}`,
    synthetic && "No person gave those grades.",
    ownFamily.length > 0 && `The judge is of the same family as ${ownFamily.join(", ")}.`,
    flagged > 0 && `${counted(flagged, "rationale")} may have tried to instruct it.`,
    leftOut > 0 && `Left out: ${counted(leftOut, "grade")} of other runs or texts.`,
  ];
  return tabulate(
    {
      id: `judge-and-experts-${index + 1}`,
      title: `${name} against ${many}`,
      note: note.filter(Boolean).join(" "),
    },
    rows,
    [
      { heading: "Grader", cell: ([who]) => who },
      { heading: "Against", cell: ([, against]) => against },
      { heading: "Rationales", cell: ([, , { r }]) => countCell(r.n) },
      { heading: "Pearson's r", cell: ([, , { r }]) => measuredCell(r) },
      {
        heading: "Distance",
        definition: "The mean absolute difference, in grades.",
        cell: ([, , { distance }]) => measuredCell(distance),
      },
      {
        heading: "Bias",
        definition: "The mean difference. Over 0, this grader is the kinder.",
        cell: ([, , { bias }]) => measuredCell(bias, true),
      },
    ],
  );
}
