import type { RunScore } from "@aab/experiments/score";
import type { Calibration } from "@aab/metrics";
import { countCell, fixed, numberCell, shareCell } from "../cells.ts";
import { type Cell, type Table, tabulate } from "../table.ts";

interface NamedCalibration extends Calibration {
  signal: string;
}

/** The confidence signals that the run has. */
export function signalsOf(run: RunScore): NamedCalibration[] {
  const signals = {
    "Self-score": run.calibration,
    P_correct: run.confidenceCalibration,
    Agreement: run.repeats?.calibration,
  };
  return Object.entries(signals).flatMap(([signal, figures]) => (figures?.n ? { signal, ...figures } : []));
}

function withError(value: number | null, se: number | null): Cell {
  const text =
    value === null || se === null ? fixed(value, 3, true) : `${fixed(value, 3, true)} ± ${fixed(se, 3)}`;
  return { text, value, details: { se } };
}

export const CALIBRATION_COLUMNS = [
  {
    heading: "n",
    definition: "Replies with a class and a confidence.",
    cell: (c: Calibration) => countCell(c.n),
  },
  {
    heading: "Gap",
    definition: "Mean confidence when right minus when wrong, ± its standard error from the real variances.",
    cell: (c: Calibration) => withError(c.gap, c.gapSe),
  },
  {
    heading: "SE at σ = 1",
    definition: "The gap's standard error as the paper computes it.",
    cell: (c: Calibration) => numberCell(c.gapSePaper, 3),
  },
  {
    heading: "Pearson r",
    definition: "Correlation between confidence and being right.",
    cell: (c: Calibration) => withError(c.pearson, c.pearsonSe),
  },
  {
    heading: "AUROC",
    definition: "The chance that a right answer has more confidence than a wrong one. 0.5 is no signal.",
    cell: (c: Calibration) => numberCell(c.auroc, 3),
  },
  {
    heading: "ECE",
    definition: "Mean distance between stated confidence and accuracy. Lower is better.",
    cell: (c: Calibration) => numberCell(c.ece, 3),
  },
  {
    heading: "Brier",
    definition: "Mean squared error of confidence as a probability. Lower is better.",
    cell: (c: Calibration) => numberCell(c.brier, 3),
  },
  {
    heading: "Skill",
    definition: "Brier skill. Under 0 is worse than always stating the run's accuracy.",
    cell: (c: Calibration) => numberCell(c.brierSkill, 3),
  },
];

export function calibrationTable(run: RunScore): Table {
  return tabulate<NamedCalibration>(
    { id: "calibration", title: "Does confidence tell right from wrong?" },
    signalsOf(run),
    [{ heading: "Signal", cell: ({ signal }) => signal }, ...CALIBRATION_COLUMNS],
  );
}

export function binsTable(run: RunScore): Table {
  const rows = signalsOf(run).flatMap(({ signal, bins }) => bins.map((bin) => ({ signal, ...bin })));
  return tabulate({ id: "confidence-bins", title: "Accuracy by confidence" }, rows, [
    { heading: "Threshold", cell: ({ signal, threshold }) => `${signal} ${threshold}` },
    { heading: "At or above", cell: ({ high }) => shareCell(high) },
    { heading: "n above", cell: ({ high }) => countCell(high.n) },
    { heading: "Below", cell: ({ low }) => shareCell(low) },
    { heading: "n below", cell: ({ low }) => countCell(low.n) },
    {
      heading: "Caution",
      definition: "A side with five replies or fewer gives noise.",
      cell: ({ small }) => (small ? "small bin" : ""),
    },
  ]);
}
