import { ALERT_CLASSES, type Comparison, type Gain, type ToolUse, type Wait } from "@aab/metrics";
import {
  countCell,
  dollarCell,
  intervalCell,
  percentCell,
  points,
  pointsCell,
  proportionCell,
  pValueCell,
  UNDEFINED,
} from "../cells.ts";
import { type Cell, type ColumnOf, type Table, tabulate } from "../table.ts";

interface Named {
  model: string;
  href?: string | undefined;
}
type GainRow = Named & { evidence: string; gain: Gain };
export type WaitRow = Named & { evidence: string; waits: readonly Wait[] };

const modelColumn: ColumnOf<Named> = {
  heading: "Model",
  cell: ({ model, href }) => ({ text: model, ...(href && { href }) }),
};
const evidenceColumn: ColumnOf<{ evidence: string }> = {
  heading: "Evidence",
  cell: ({ evidence }) => evidence,
};
const PAIRED =
  "A gain is in percentage points of accuracy, on the same alerts, with a paired bootstrap interval.";

/** "+12.0 (+4.1 to +19.9)". */
function gainCell(gain: Comparison | null): Cell {
  if (!gain?.ci95) return { text: UNDEFINED, value: null, unit: "points" };
  const { text, details } = intervalCell(gain.ci95, true);
  const { low = null, high = null } = details ?? {};
  return {
    ...pointsCell(gain.delta),
    text: `${points(gain.delta, 1, true)} (${low !== null ? text : gain.n === 1 ? "one alert" : `all ${gain.n} alike`})`,
    details: { n: gain.n, "95% low": low, "95% high": high },
  };
}

export function gainTables(rows: readonly GainRow[]): Table[] {
  const overall = tabulate(
    {
      id: "evidence-gains",
      title: "What each kind of evidence gained",
      note: `${PAIRED} p is McNemar's exact test, not adjusted for the number of rows.`,
    },
    rows,
    [
      modelColumn,
      evidenceColumn,
      { heading: "n", cell: ({ gain }) => countCell(gain.n) },
      { heading: "Without", cell: ({ gain }) => percentCell(gain.second, 1) },
      { heading: "With", cell: ({ gain }) => percentCell(gain.first, 1) },
      { heading: "Gain (95% interval)", cell: ({ gain }) => gainCell(gain) },
      { heading: "p", cell: ({ gain }) => pValueCell(gain.p) },
      {
        heading: "Extra cost an alert",
        definition: "The mean cost with the evidence, over all turns, less that without it.",
        cell: ({ gain }) => dollarCell(gain.extraCostUsd),
      },
      {
        heading: "Cost of a further right answer",
        definition: "The extra cost divided by the gain. It is as uncertain as the gain is.",
        cell: ({ gain }) => dollarCell(gain.costPerGainUsd),
      },
    ],
  );
  const present = ALERT_CLASSES.filter((name) => rows.some(({ gain }) => gain.perClass[name].n > 0));
  const byClass = tabulate(
    { id: "evidence-gains-by-class", title: "The gain for each true class", note: PAIRED },
    rows,
    [
      modelColumn,
      evidenceColumn,
      ...present.map(
        (name): ColumnOf<GainRow> => ({ heading: name, cell: ({ gain }) => gainCell(gain.perClass[name]) }),
      ),
    ],
  );
  return [overall, byClass];
}

export function waitTable(series: readonly WaitRow[]): Table {
  const rows = series.flatMap(({ waits, ...named }) => waits.map((wait) => ({ ...named, ...wait })));
  return tabulate(
    {
      id: "days-waited",
      title: "Accuracy against days waited",
      note: `Each series is on the alerts that all of its runs answered. ${PAIRED}`,
    },
    rows,
    [
      modelColumn,
      evidenceColumn,
      { heading: "Days waited", cell: ({ days }) => ({ text: String(days), value: days }) },
      { heading: "n", cell: ({ accuracy }) => countCell(accuracy.n) },
      { heading: "Accuracy", cell: ({ accuracy }) => proportionCell(accuracy, 1) },
      { heading: "95% interval", cell: ({ accuracy }) => intervalCell(accuracy.ci95) },
      { heading: "Gain over the shortest wait", cell: ({ gain }) => gainCell(gain) },
    ],
  );
}

export function toolsTable(runs: readonly (Named & { use: ToolUse })[]): Table {
  const rows = runs.flatMap(({ use: { byTool, unknown, any, none }, ...named }) =>
    Object.entries({
      ...byTool,
      ...(unknown.calls > 0 && { "one that does not exist": unknown }),
      any,
      none,
    }).map(([tool, figures]) => ({ ...named, tool, ...figures })),
  );
  const isPaired = rows.some(({ gain }) => gain);
  const note = `The model chose when to call a tool, so rows are over different alerts, and their accuracies do not show what a tool did.${isPaired ? ` The gain does better: it is against the same model with no evidence. ${PAIRED}` : ""}`;
  return tabulate({ id: "tools", title: "Which tools were used", note }, rows, [
    (runs.length > 1 || Boolean(runs[0]?.href)) && modelColumn,
    { heading: "Tool", cell: ({ tool }) => tool },
    { heading: "Share of answers", cell: ({ used }) => proportionCell(used, 1) },
    { heading: "Answers", cell: ({ used }) => countCell(used.k) },
    { heading: "Calls", cell: ({ calls }) => countCell(calls) },
    { heading: "Accuracy", cell: ({ accuracy }) => proportionCell(accuracy, 1) },
    isPaired && { heading: "Gain (95% interval)", cell: ({ gain }) => gainCell(gain) },
  ]);
}
