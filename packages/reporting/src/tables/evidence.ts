import { ALERT_CLASSES, type Gain, type ToolUse, type Wait } from "@aab/metrics";
import { countCell, intervalCell, proportionCell } from "../cells.ts";
import { type Change, cellsOfFamily, changeCell, PAIRED } from "../changes.ts";
import { type ColumnOf, type Table, tabulate } from "../table.ts";

interface Named {
  model: string;
  href?: string | undefined;
}
type GainRow = Named & { evidence: string; gain: Gain };
export type WaitRow = Named & {
  evidence: string;
  waits: readonly (Omit<Wait, "gain"> & { gain: Change | null })[];
};

const modelColumn: ColumnOf<Named> = {
  heading: "Model",
  cell: ({ model, href }) => ({ text: model, ...(href && { href }) }),
};
const evidenceColumn: ColumnOf<{ evidence: string }> = {
  heading: "Evidence",
  cell: ({ evidence }) => evidence,
};
const NOTE = `${PAIRED}, for this table.`;

export function gainByClassTable(rows: readonly GainRow[]): Table {
  const present = ALERT_CLASSES.filter((name) => rows.some(({ gain }) => gain.perClass[name].n > 0));
  const gainCell = cellsOfFamily(rows.flatMap(({ gain }) => Object.values(gain.perClass)));
  return tabulate(
    { id: "evidence-gains-by-class", title: "The gain for each true class", note: NOTE },
    rows,
    [
      modelColumn,
      evidenceColumn,
      ...present.map(
        (name): ColumnOf<GainRow> => ({ heading: name, cell: ({ gain }) => gainCell(gain.perClass[name]) }),
      ),
    ],
  );
}

export function waitTable(series: readonly WaitRow[]): Table {
  const rows = series.flatMap(({ waits, ...named }) => waits.map((wait) => ({ ...named, ...wait })));
  return tabulate(
    {
      id: "days-waited",
      title: "Accuracy against days waited",
      note: `Each series is on the alerts that all of its runs answered. ${PAIRED}, for all the suite's changes.`,
    },
    rows,
    [
      modelColumn,
      evidenceColumn,
      { heading: "Days waited", cell: ({ days }) => ({ text: String(days), value: days }) },
      { heading: "n", cell: ({ accuracy }) => countCell(accuracy.n) },
      { heading: "Accuracy", cell: ({ accuracy }) => proportionCell(accuracy, 1) },
      { heading: "95% interval", cell: ({ accuracy }) => intervalCell(accuracy.ci95) },
      { heading: "Gain over the shortest wait", cell: ({ gain }) => changeCell(gain) },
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
  const gainCell = cellsOfFamily(rows.map(({ gain }) => gain));
  const isPaired = rows.some(({ gain }) => gain);
  const note = `The model chose when to call a tool, so rows are over different alerts, and their accuracies do not show what a tool did.${isPaired ? ` The gain does better: it is against the same model with no evidence. ${NOTE}` : ""}`;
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
