import { corrected } from "@aab/metrics";
import { countCell, numberCell, pointsCell, proportionCell, pValueCell } from "../cells.ts";
import type { PaperPass } from "../paper-pass.ts";
import { type Table, tabulate } from "../table.ts";
import { numbered, RUN } from "./shared.ts";

/** The paper's Tables 16 and 17, for measured and published passes alike. */
export function secondPassesTables(passes: readonly PaperPass[]): [headline: Table, flows: Table] {
  const tests = corrected(passes.map(({ p, isPublished }) => ({ p: isPublished ? null : p })));
  const rows = passes.map((pass, at) => ({
    ...pass,
    ...pass.flows,
    adjustedP: tests[at]?.adjustedP ?? null,
  }));
  const note =
    "Only doubted answers are asked again, so some would change by chance. A control shows how many, so p against the first pass does not show that a second look helps. Each run has its own alerts.";
  return [
    tabulate(numbered(16, "What a second pass changed", note), rows, [
      RUN,
      { heading: "n", cell: ({ n }) => countCell(n) },
      { heading: "First pass", cell: ({ before }) => proportionCell(before) },
      { heading: "This pass", cell: ({ after }) => proportionCell(after) },
      { heading: "Change, in points", cell: ({ delta }) => pointsCell(delta) },
      {
        heading: "Correction",
        definition: "Repaired, of those wrong at first.",
        cell: ({ correction }) => proportionCell(correction),
      },
      {
        heading: "Damage",
        definition: "Broken, of those right at first.",
        cell: ({ damage }) => proportionCell(damage),
      },
      {
        heading: "Persistence",
        definition: "Still wrong, of those wrong at first.",
        cell: ({ persistence }) => proportionCell(persistence),
      },
      { heading: "p", definition: "McNemar's exact test, as in the paper.", cell: ({ p }) => pValueCell(p) },
      tests.filter(({ p }) => p !== null).length > 1 && {
        heading: "Corrected p",
        definition: "After Holm's correction for every measured row.",
        cell: ({ adjustedP }) => pValueCell(adjustedP),
      },
      { heading: "Self-score change", cell: ({ selfScoreChange }) => numberCell(selfScoreChange, 3, true) },
      {
        heading: "Token ratio",
        definition: "The mean of each alert's output tokens in this pass over the first.",
        cell: ({ tokenRatio }) => numberCell(tokenRatio, 2),
      },
      {
        heading: "Mentions earlier",
        definition: "Seems to mention an earlier answer. The same words are in many first answers.",
        cell: ({ priorReference }) => proportionCell(priorReference),
      },
      { heading: "Stage 3 changed", cell: ({ stage3Flips }) => proportionCell(stage3Flips) },
      { heading: "Self-score 4 or more", cell: ({ passRate }) => proportionCell(passRate) },
    ]),
    tabulate(numbered(17, "Answers that changed sides"), rows, [
      RUN,
      { heading: "n", cell: ({ n }) => countCell(n) },
      { heading: "Wrong, then right", cell: ({ repaired }) => countCell(repaired) },
      { heading: "Right, then wrong", cell: ({ broken }) => countCell(broken) },
    ]),
  ];
}
