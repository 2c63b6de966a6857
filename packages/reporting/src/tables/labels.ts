import type { LabelSummary } from "@aab/catalogues";
import type { RunScore } from "@aab/experiments/score";
import { countCell, fractionCell, intervalCell, numberCell, percentCell, proportionCell } from "../cells.ts";
import { describeLabels, type LabelsSummary } from "../run-summary.ts";
import type { Scope, Scoped } from "../scope.ts";
import { type Table, tabulate } from "../table.ts";
import { RUN } from "./shared.ts";

const letter = (place: number) => String.fromCharCode(65 + place);

/** A row is over the alerts that its own sets label, and not those of the run's other figures. */
function underLabels(
  scope: Scope | undefined,
  alerts: number,
  sets: readonly LabelsSummary[],
): Scope | undefined {
  return (
    scope && {
      ...scope,
      source: `${scope.source} Of those, on the ${alerts} with a label in ${sets.length > 1 ? "both sets" : "this set"}.`,
      labels: `Labels: ${sets.map(describeLabels).join("; and ")}.`,
    }
  );
}

/** Runs' accuracy under each set of labels, and under each two on the alerts that both label. A `scope` is of all the run's alerts. */
export function labelComparisonTables(
  runs: readonly (Pick<RunScore, "name" | "labelComparison"> & Scoped)[],
): Table[] {
  const compared = runs.flatMap(({ name, scope, labelComparison }) =>
    labelComparison ? { name, scope, ...labelComparison } : [],
  );
  if (compared.length === 0) return [];
  const run = runs.length > 1 && RUN;
  const setRows = compared.flatMap(({ name, scope, sets }) =>
    sets.map((set, at) => ({ name, at, ...set, scope: underLabels(scope, set.labelled, [set]) })),
  );
  const pairRows = compared.flatMap(({ name, scope, sets, pairs }) =>
    pairs.map((pair) => ({
      name,
      ...pair,
      scope: underLabels(
        scope,
        pair.agreement.n,
        pair.sets.flatMap((at) => sets[at] ?? []),
      ),
    })),
  );
  const key = compared.flatMap(({ sets }) => sets.map((set, at) => `${letter(at)}: ${describeLabels(set)}.`));
  return [
    tabulate(
      {
        id: "label-sets",
        title: "Accuracy under each set of labels",
        note: "The other figures rest on set A. Each row is over the alerts that its set labels, so compare sets in the next table.",
      },
      setRows,
      [
        run,
        { heading: "Set", cell: ({ at }) => letter(at) },
        { heading: "Kind of label", cell: ({ labelKind }) => labelKind },
        { heading: "Source", cell: ({ labelSource }) => labelSource ?? "" },
        { heading: "Alerts", cell: ({ labelled }) => countCell(labelled) },
        { heading: "Accuracy", cell: ({ accuracy }) => proportionCell(accuracy) },
        { heading: "95% interval", cell: ({ accuracy }) => intervalCell(accuracy.ci95) },
      ],
    ),
    tabulate(
      {
        id: "label-agreement",
        title: "On the alerts that both sets label",
        note: [...new Set(key)].join(" "),
      },
      pairRows,
      [
        run,
        { heading: "Sets", cell: ({ sets }) => sets.map(letter).join(" and ") },
        { heading: "Labels agree", cell: ({ agreement }) => fractionCell(agreement) },
        { heading: "Agreement", cell: ({ agreement }) => proportionCell(agreement) },
        { heading: "95% interval", cell: ({ agreement }) => intervalCell(agreement.ci95) },
        { heading: "Accuracy under the first", cell: ({ accuracy }) => proportionCell(accuracy[0]) },
        { heading: "Under the second", cell: ({ accuracy }) => proportionCell(accuracy[1]) },
      ],
    ),
  ];
}

export function matchedTablesTables(tables: LabelSummary["tables"]): Table[] {
  const placed = tables.flatMap(({ chance, ...table }) => (chance ? { ...table, chance } : []));
  const found = tabulate(
    {
      id: "matches",
      title: "Objects found in each table",
      note: "An object that a table names is not counted again by position.",
    },
    tables,
    [
      { heading: "Table", cell: ({ table }) => table },
      { heading: "Kind", cell: ({ kind }) => kind ?? "not stated" },
      { heading: "Rows", cell: ({ rows }) => countCell(rows) },
      { heading: "By ID", cell: ({ found }) => countCell(found.byId) },
      { heading: "Of those, typed", cell: ({ typed }) => countCell(typed.byId) },
      { heading: "By position", cell: ({ found }) => countCell(found.byPosition) },
      { heading: "Of those, typed", cell: ({ typed }) => countCell(typed.byPosition) },
      { heading: "Alerts labelled", cell: ({ labelled }) => countCell(labelled) },
    ],
  );
  const chance = tabulate(
    {
      id: "chance",
      title: "Chance matches",
      note: "The share of shifted positions, eight for each alert, that a table would label.",
    },
    placed,
    [
      { heading: "Table", cell: ({ table }) => table },
      { heading: "Radius, ″", cell: ({ radius }) => numberCell(radius, 1) },
      { heading: "Rate", cell: ({ chance }) => percentCell(chance.rate, 3) },
      { heading: "Alerts expected", cell: ({ chance }) => numberCell(chance.expected, 1) },
    ],
  );
  return placed.length > 0 ? [found, chance] : [found];
}
