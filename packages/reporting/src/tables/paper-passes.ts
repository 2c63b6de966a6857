import { proportion } from "@aab/metrics";
import { countCell, numberCell, pointsCell, proportionCell, pValueCell } from "../cells.ts";
import type { PaperPass } from "../paper-pass.ts";
import { type Table, tabulate } from "../table.ts";
import { numbered, RUN } from "./shared.ts";

/** The paper's Tables 16 and 17, for measured and published passes alike. */
export function secondPassesTables(passes: readonly PaperPass[]): [headline: Table, flows: Table] {
  const rows = passes.map((pass) => {
    const { stayedRight, broken, repaired, stayedWrong } = pass.flows;
    const [right, wrong] = [stayedRight + broken, repaired + stayedWrong];
    return { ...pass, ...pass.flows, right, wrong, n: right + wrong };
  });
  const note =
    "Only doubted answers are asked again, so some would change by chance. A control shows how many. Each run has its own alerts.";
  return [
    tabulate(numbered(16, "What a second pass changed", note), rows, [
      RUN,
      { heading: "n", cell: ({ n }) => countCell(n) },
      { heading: "First pass", cell: ({ right, n }) => proportionCell(proportion(right, n)) },
      {
        heading: "This pass",
        cell: ({ stayedRight, repaired, n }) => proportionCell(proportion(stayedRight + repaired, n)),
      },
      {
        heading: "Change, in points",
        cell: ({ repaired, broken, n }) => pointsCell(n === 0 ? null : (repaired - broken) / n),
      },
      {
        heading: "Correction",
        definition: "Repaired, of those wrong at first.",
        cell: ({ repaired, wrong }) => proportionCell(proportion(repaired, wrong)),
      },
      {
        heading: "Damage",
        definition: "Broken, of those right at first.",
        cell: ({ broken, right }) => proportionCell(proportion(broken, right)),
      },
      {
        heading: "Persistence",
        definition: "Still wrong, of those wrong at first.",
        cell: ({ stayedWrong, wrong }) => proportionCell(proportion(stayedWrong, wrong)),
      },
      { heading: "p", definition: "McNemar's exact test.", cell: ({ p }) => pValueCell(p) },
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
