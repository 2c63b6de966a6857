import type { SuiteCell, SuiteFindings } from "@aab/experiments/compare";
import { countCell, dollarCell, percent, percentCell, proportionCell, pValueCell } from "../cells.ts";
import { changeCell, PAIRED, STARRED, starred } from "../changes.ts";
import { type Cell, type Table, tabulate } from "../table.ts";

/** Gives the page of the run in a folder. */
type Link = (dir: string) => string | undefined;
const NO_LINK: Link = () => undefined;

/** "48.0% (−12.6*)". */
function suiteCell(cell: SuiteCell | undefined, most: number, link: Link): Cell {
  if (!cell) return { text: "", value: null, unit: "proportion" };
  const { accuracy, change, alerts, classes, dir } = cell;
  const { details, ...plain } = proportionCell(accuracy, 1);
  const { value = null, details: test } = changeCell(change);
  const words = [
    plain.text,
    alerts < most && `of ${countCell(alerts).text}`,
    classes === 1 && "of one class",
    change && `(${starred(change)}${change.n < alerts ? ` on ${countCell(change.n).text}` : ""})`,
  ];
  return {
    ...plain,
    text: words.filter(Boolean).join(" "),
    href: link(dir),
    details: {
      ...details,
      "change in points": value,
      "change's 95% low": test?.["95% low"] ?? null,
      "change's 95% high": test?.["95% high"] ?? null,
      "corrected p": change?.adjustedP ?? null,
    },
  };
}

export function suiteTable({ rows, conditions, changes, mixedHosts }: SuiteFindings, link = NO_LINK): Table {
  const most = Math.max(...rows.flat().map(({ alerts }) => alerts));
  const note = [
    `Accuracy on ${countCell(most).text} labelled alerts${rows.flat().some(({ alerts }) => alerts < most) ? ", unless a cell says fewer" : ""}.`,
    changes.length === 0
      ? "This is no ranking: the runs were not all asked in the same way."
      : `In brackets is the change, in points and on the same alerts, from the run that names the row. ${STARRED}, for the suite's ${changes.length === 1 ? "one change" : `${changes.length} changes`}.`,
    ...mixedHosts.map((name) => `${name} was asked at several hosts, so a change may be the server's.`),
  ].join(" ");
  return tabulate({ id: "suite", title: "Models by conditions", note }, rows, [
    { heading: "Model", cell: ([first]) => first?.name ?? "" },
    ...conditions.map((heading) => ({
      heading,
      cell: (cells: readonly SuiteCell[]) =>
        suiteCell(
          cells.find(({ condition }) => condition === heading),
          most,
          link,
        ),
    })),
  ]);
}

export function changesTable({ changes }: SuiteFindings, link = NO_LINK): Table {
  const isPriced = changes.some(({ gain }) => gain.extraCostUsd);
  return tabulate(
    {
      id: "changes",
      title: "Each change, with its test",
      note: `${PAIRED}, for this table, and for any leaderboard that both runs are on.`,
    },
    changes,
    [
      { heading: "Run", cell: ({ run }) => ({ text: run.name, href: link(run.dir) }) },
      { heading: "Against", cell: ({ base }) => ({ text: base.name, href: link(base.dir) }) },
      { heading: "Alerts", cell: ({ gain }) => countCell(gain.n) },
      { heading: "From", cell: ({ gain }) => percentCell(gain.second, 1) },
      { heading: "To", cell: ({ gain }) => percentCell(gain.first, 1) },
      { heading: "Change (95% interval)", cell: ({ gain }) => changeCell(gain) },
      { heading: "Corrected p", cell: ({ gain }) => pValueCell(gain.adjustedP) },
      isPriced && {
        heading: "Extra cost an alert",
        definition: "The difference in mean cost, over all turns.",
        cell: ({ gain }) => dollarCell(gain.extraCostUsd),
      },
      isPriced && {
        heading: "Cost of a further right answer",
        definition:
          "The extra cost divided by the gain. It is as uncertain as the gain is, and under 0 where the better run is also the cheaper.",
        cell: ({ gain }) => dollarCell(gain.costPerGainUsd),
      },
    ],
  );
}

export function secondLooksTable({ secondLooks }: SuiteFindings, link = NO_LINK): Table {
  const note = `Only doubted answers are asked again, so many would change by chance. A control asks the same alerts afresh, and only a lead over it shows that a second look helps. ${PAIRED}, for this table.`;
  return tabulate({ id: "second-looks", title: "Second passes beside their controls", note }, secondLooks, [
    { heading: "Run", cell: ({ name, dir }) => ({ text: name, href: link(dir) }) },
    { heading: "Alerts", cell: ({ pass }) => countCell(pass.n) },
    { heading: "First pass", cell: ({ pass }) => proportionCell(pass.before, 1) },
    { heading: "Second pass", cell: ({ pass }) => proportionCell(pass.after, 1) },
    {
      heading: "Control",
      cell: ({ pass, control, againstControl: test }) => ({
        href: control ? link(control.dir) : undefined,
        ...percentCell(test?.second ?? null, 1),
        ...(test && test.n < pass.n && { text: `${percent(test.second, 1)} of ${test.n}` }),
      }),
    },
    { heading: "Second pass minus control", cell: ({ againstControl }) => changeCell(againstControl) },
    { heading: "Corrected p", cell: ({ againstControl }) => pValueCell(againstControl?.adjustedP ?? null) },
  ]);
}
