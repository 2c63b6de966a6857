import { type PublishedResults, proportion } from "@aab/metrics";
import { countCell, durationCell, fractionCell, numberCell, shareCell } from "../cells.ts";
import { type Table, tabulate } from "../table.ts";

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
    {
      heading: "Macro-F1",
      definition: "Mean F1 of SN, AGN and VS.",
      cell: ({ macroF1 }) => numberCell(macroF1, 3),
    },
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

export function publishedAstronomersTable({ astronomers, citation }: PublishedResults): Table {
  const { alerts, rightByRater, dontKnows, rightMajorities } = astronomers;
  const [right, votes] = [rightByRater.reduce((sum, count) => sum + count), alerts * rightByRater.length];
  const rows = [
    ["All votes", proportion(right, votes)],
    ["Votes that name a class", proportion(right, votes - dontKnows)],
    ["Strict majority", proportion(rightMajorities, alerts)],
    ["Best astronomer", proportion(Math.max(...rightByRater), alerts)],
  ] as const;
  const note = `Published in ${citation}. Five astronomers saw ${alerts} alerts, only 3 of them among the 1,500, so these figures do not rank with the models'.`;
  return tabulate({ id: "published-astronomers", title: "Published astronomers", note }, rows, [
    { heading: "Astronomers", cell: ([name]) => `${name} (published)` },
    { heading: "Accuracy", cell: ([, share]) => shareCell(share) },
    { heading: "Right", cell: ([, share]) => fractionCell(share) },
  ]);
}
