import type { SecondPass } from "@aab/metrics";
import { countCell, intervalCell, numberCell, pointsCell, proportionCell, pValueCell } from "../cells.ts";
import { type Cell, type Table, tabulate } from "../table.ts";

/** The paper's Tables 16 and 17. */
export function secondPassTable(pass: SecondPass): Table {
  const rows: [string, Cell][] = [
    ["Alerts asked twice", countCell(pass.n)],
    ["Accuracy, first pass", proportionCell(pass.before)],
    ["Accuracy, this pass", proportionCell(pass.after)],
    ["Change, in points", pointsCell(pass.delta)],
    ["Its 95% interval", intervalCell(pass.ci95, true)],
    ["Wrong, then right", countCell(pass.flows.repaired)],
    ["Right, then wrong", countCell(pass.flows.broken)],
    ["Right both times", countCell(pass.flows.stayedRight)],
    ["Wrong both times", countCell(pass.flows.stayedWrong)],
    ["Correction, of those wrong at first", proportionCell(pass.correction)],
    ["Damage, of those right at first", proportionCell(pass.damage)],
    ["Persistence, of those wrong at first", proportionCell(pass.persistence)],
    ["McNemar's exact p", pValueCell(pass.p)],
    ["Change in mean self-score", numberCell(pass.selfScoreChange, 3, true)],
    ["Mean self-score of 4 or more, this pass", proportionCell(pass.passRate)],
    ["Output tokens, mean of this pass / first", numberCell(pass.tokenRatio, 2)],
    ["Output tokens, ratio of the means", numberCell(pass.ratioOfMeanTokens, 2)],
    ["Seems to mention an earlier answer, this pass", proportionCell(pass.priorReference.second)],
    ["The same words in the first pass", proportionCell(pass.priorReference.first)],
    ["Stage 3 changed", proportionCell(pass.stage3Flips)],
  ];
  const note =
    "Only doubted answers are asked again, so some would change by chance. Only a second pass's lead over its control shows that a second look helps.";
  return tabulate({ id: "second-pass", title: "First pass against this pass", note }, rows, [
    { heading: "Figure", cell: ([name]) => name },
    { heading: "Value", cell: ([, cell]) => cell },
  ]);
}
