import type { SecondPass } from "@aab/metrics";
import { countCell, numberCell, percentCell, pointsCell, pValueCell } from "../cells.ts";
import { type Cell, type Table, tabulate } from "../table.ts";

/** The paper's Tables 16 and 17. */
export function secondPassTable(pass: SecondPass): Table {
  const rows: [string, Cell][] = [
    ["Alerts asked twice", countCell(pass.n)],
    ["Accuracy, first pass", percentCell(pass.before.value)],
    ["Accuracy, this pass", percentCell(pass.after.value)],
    ["Change, in points", pointsCell(pass.delta)],
    ["Wrong, then right", countCell(pass.flows.repaired)],
    ["Right, then wrong", countCell(pass.flows.broken)],
    ["Right both times", countCell(pass.flows.stayedRight)],
    ["Wrong both times", countCell(pass.flows.stayedWrong)],
    ["Correction, of those wrong at first", percentCell(pass.correction.value)],
    ["Damage, of those right at first", percentCell(pass.damage.value)],
    ["Persistence, of those wrong at first", percentCell(pass.persistence.value)],
    ["McNemar's exact p", pValueCell(pass.p)],
    ["Change in mean self-score", numberCell(pass.selfScoreChange, 3, true)],
    ["Mean self-score of 4 or more, this pass", percentCell(pass.passRate.value)],
    ["Output tokens, mean of this pass / first", numberCell(pass.tokenRatio, 2)],
    ["Output tokens, ratio of the means", numberCell(pass.ratioOfMeanTokens, 2)],
    ["Seems to mention an earlier answer, this pass", percentCell(pass.priorReference.second.value)],
    ["The same words in the first pass", percentCell(pass.priorReference.first.value)],
    ["Stage 3 changed", percentCell(pass.stage3Flips.value)],
  ];
  const note =
    "Only doubted answers are asked again, so some would change by chance. Compare with a --control run.";
  return tabulate({ id: "second-pass", title: "First pass against this pass", note }, rows, [
    { heading: "Figure", cell: ([name]) => name },
    { heading: "Value", cell: ([, cell]) => cell },
  ]);
}
