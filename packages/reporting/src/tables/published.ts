import { type Proportion, type PublishedResults, proportion } from "@aab/metrics";
import { countCell, durationCell, numberCell, pointsCell, shareCell } from "../cells.ts";
import type { Scope } from "../scope.ts";
import { type Table, tabulate } from "../table.ts";
import { ACCURACY_AND_COUNTS, MACRO_F1 } from "./shared.ts";

export function publishedTable({ runs, citation }: PublishedResults): Table {
  const note = `Published in ${citation}, with the authors' prompt; not measured here. Stage and F1 figures are over the replies that could be read.`;
  return tabulate({ id: "published", title: "Published results", note }, runs, [
    { heading: "Run", cell: ({ name }) => `${name} (published)` },
    {
      heading: "Accuracy",
      definition: "The paper's five-class figure, ± one standard error.",
      cell: ({ accuracy }) => shareCell(accuracy),
    },
    {
      heading: "Unreadable",
      definition: "Of 1,500 replies, those without a class and three self-scores.",
      cell: ({ calibration }) => countCell(1500 - calibration.n),
    },
    { ...MACRO_F1, definition: "Mean F1 of SN, AGN and VS." },
    {
      heading: "Self-score",
      definition: "The mean grade, from 0 to 5, that the model gave its own reasoning.",
      cell: ({ selfScore }) => numberCell(selfScore.mean, 3),
    },
    {
      heading: "Pearson r",
      definition: "Correlation between self-score and being right.",
      cell: ({ calibration }) => numberCell(calibration.pearson, 3, true),
    },
    {
      heading: "Tokens",
      definition: "Mean output tokens for each reply.",
      cell: ({ usage }) => countCell(usage.meanOutputTokens),
    },
    {
      heading: "Time",
      definition: "The authors' wall time, at 2 to 32 requests at once.",
      cell: ({ usage }) => durationCell(usage.wallSeconds),
    },
  ]);
}

/** The astronomers' accuracy, read in three ways, and the best of them. */
export function publishedReadings({
  astronomers,
}: PublishedResults): { name: string; accuracy: Proportion }[] {
  const { alerts, rightByRater, dontKnows, rightMajorities } = astronomers;
  const [right, votes] = [rightByRater.reduce((sum, count) => sum + count), alerts * rightByRater.length];
  return [
    { name: "All votes (published)", accuracy: proportion(right, votes) },
    { name: "Votes that name a class (published)", accuracy: proportion(right, votes - dontKnows) },
    { name: "Strict majority (published)", accuracy: proportion(rightMajorities, alerts) },
    { name: "Best astronomer (published)", accuracy: proportion(Math.max(...rightByRater), alerts) },
  ];
}

export function publishedAstronomersTable(published: PublishedResults): Table {
  const [{ citation }, { alerts }, rows] = [published, published.astronomers, publishedReadings(published)];
  const note = `Published in ${citation}. Five astronomers saw ${alerts} alerts, only 3 of them among the 1,500, so these figures do not rank with the models'.`;
  return tabulate({ id: "published-astronomers", title: "Published astronomers", note }, rows, [
    { heading: "Astronomers", cell: ({ name }) => name },
    ...ACCURACY_AND_COUNTS,
  ]);
}

/** The paper's Table 10 as it was printed. */
export function publishedLeadersTable({ classLeaders }: PublishedResults, scope?: Scope): Table {
  const note =
    "As published. Its variable-star row does not follow from the paper's own Table 9, where Qwen3.5-4B think has 98.25% of the few replies that could be read, and Qwen3.5-35B-A3B nothink 96.61%.";
  return tabulate(
    { id: "published-class-leaders", title: "The best published run for each class", note },
    classLeaders.map((row) => ({ ...row, scope })),
    [
      { heading: "Class", cell: ({ label }) => label },
      { heading: "Best", cell: ({ best }) => `${best.name} (published)` },
      { heading: "Accuracy", cell: ({ best }) => shareCell(best) },
      { heading: "Runner-up", cell: ({ runnerUp }) => `${runnerUp} (published)` },
      { heading: "Lead, in points", cell: ({ lead }) => pointsCell(lead.delta, lead.se) },
      { heading: "z", cell: ({ lead }) => numberCell(lead.z, 2) },
    ],
  );
}

/** The paper's Tables 18 and 19. */
export function publishedPeopleTables(published: PublishedResults): [raters: Table, sameAlerts: Table] {
  const { alerts, rightByRater } = published.astronomers;
  const note = `Five astronomers saw ${alerts} alerts, only 3 of them among the 1,500.`;
  const raters = rightByRater.map((right, index) => ({
    name: `Astronomer ${index + 1} (published)`,
    accuracy: proportion(right, alerts),
  }));
  const rows = [
    ...publishedReadings(published).map((reading) => ({
      ...reading,
      macroF1: reading.name.includes("majority") ? published.astronomers.majorityMacroF1 : null,
    })),
    ...publishedOnHumanAlerts(published),
  ];
  return [
    tabulate({ id: "published-raters", title: "Published astronomers, one by one", note }, raters, [
      { heading: "Rater", cell: ({ name }) => name },
      ...ACCURACY_AND_COUNTS,
    ]),
    tabulate(
      { id: "published-same-alerts", title: "Published astronomers and models on the same alerts", note },
      rows,
      [{ heading: "Who", cell: ({ name }) => name }, ...ACCURACY_AND_COUNTS, MACRO_F1],
    ),
  ];
}

export function publishedOnHumanAlerts({
  runs,
}: PublishedResults): { name: string; accuracy: Proportion; macroF1: number }[] {
  return runs.map(({ name, onHumanAlerts: { value, n, macroF1 } }) => ({
    name: `${name} (published)`,
    accuracy: proportion(Math.round(value * n), n),
    macroF1,
  }));
}
