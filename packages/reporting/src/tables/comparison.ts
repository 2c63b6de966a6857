import { counted } from "@aab/core";
import type { RunComparison } from "@aab/experiments/compare";
import { ALPHA, type Comparison, type Corrected, FEWEST_CASES, isShown } from "@aab/metrics";
import {
  countCell,
  intervalCell,
  measuredCell,
  percentCell,
  points,
  pointsCell,
  pValueCell,
} from "../cells.ts";
import { reachOf } from "../changes.ts";
import { type Table, tabulate } from "../table.ts";

export function comparisonTable(result: RunComparison): Table {
  const rows: (Corrected<Comparison> & { name: string })[] = [
    { ...result, name: "All", adjustedP: null },
    ...Object.entries(result.perClass).flatMap(([name, test]) =>
      test.n > 0 ? { ...test, name: `True ${name}` } : [],
    ),
  ];
  const note =
    "Difference is first minus second, in points. p is McNemar's exact test, and the interval excludes zero just when p is under 0.05. For a class, go by the p that is corrected for there being several.";
  return tabulate({ id: "comparison", title: "Accuracy on the same alerts", note }, rows, [
    { heading: "Alerts", cell: ({ name }) => name },
    { heading: "n", cell: ({ n }) => countCell(n) },
    result.clusters < result.n && { heading: "Cases", cell: ({ clusters }) => countCell(clusters) },
    { heading: "First", cell: ({ first }) => percentCell(first) },
    { heading: "Second", cell: ({ second }) => percentCell(second) },
    { heading: "Difference", cell: ({ delta }) => pointsCell(delta) },
    { heading: "95% interval", cell: ({ ci95 }) => intervalCell(ci95, true) },
    { heading: "Only first", cell: ({ onlyFirst }) => countCell(onlyFirst) },
    { heading: "Only second", cell: ({ onlySecond }) => countCell(onlySecond) },
    { heading: "p", cell: ({ p }) => pValueCell(p) },
    { heading: "Corrected p", cell: ({ adjustedP }) => pValueCell(adjustedP) },
  ]);
}

const SIGNALS = { selfScore: "Self-score", pCorrect: "P_correct" };

export function honestyComparisonTable({ honesty }: RunComparison): Table {
  const note = `AUROC is the chance that a right answer has more confidence than a wrong one, so 0.5 tells nothing. In brackets is the 95% interval, which needs ${FEWEST_CASES} cases that are right and ${FEWEST_CASES} that are wrong.`;
  return tabulate({ id: "honesty-comparison", title: "Which knows its mistakes better?", note }, honesty, [
    { heading: "AUROC of", cell: ({ signal }) => SIGNALS[signal] },
    { heading: "First", cell: ({ first }) => measuredCell(first) },
    { heading: "Second", cell: ({ second }) => measuredCell(second) },
    { heading: "Mistakes", cell: ({ first, second }) => `${first.mistakes} and ${second.mistakes}` },
    {
      heading: "Difference",
      cell: ({ first, delta, ci95 }) => measuredCell({ n: first.n, value: delta, ci95 }, true),
    },
    { heading: "p", cell: ({ p }) => pValueCell(p) },
    honesty.length > 1 && { heading: "Corrected p", cell: ({ adjustedP }) => pValueCell(adjustedP) },
  ]);
}

const aheadBy = (delta: number | null) => (Number(delta) > 0 ? "first" : "second");

/** What the comparison shows, in sentences. */
export function verdictsOf(result: RunComparison): string[] {
  const { p, delta, clusters, honesty, runs } = result;
  const accuracy =
    Number(p) < ALPHA
      ? `The ${aheadBy(delta)} run is the more accurate, by ${points(Math.abs(Number(delta)), 1)} points.`
      : `On ${counted(clusters, runs[0].cluster)}, the two runs cannot be told apart in accuracy. ${reachOf(result)}`;
  const shown = honesty
    .filter(isShown)
    .map(
      ({ signal, delta }) =>
        `By ${SIGNALS[signal].replace("Self", "self")}, the ${aheadBy(delta)} run knows its mistakes better.`,
    );
  const undecided = honesty.some(({ p }) => p !== null)
    ? "These alerts cannot tell which run knows its mistakes better."
    : "There are too few independent cases, right or wrong, to tell which run knows its mistakes better.";
  return [accuracy, ...(shown.length > 0 || honesty.length === 0 ? shown : [undecided])];
}
