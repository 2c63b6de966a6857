import type { RunScore } from "@aab/experiments/score";
import { type Calibration, FEWEST_CASES, type Interval } from "@aab/metrics";
import { countCell, fixed, measuredCell, numberCell, shareCell } from "../cells.ts";
import { type Cell, type Table, tabulate } from "../table.ts";

interface NamedCalibration extends Calibration {
  signal: string;
}

export const SELF_SCORE = "Self-score";

/** The confidence signals that the run has. */
export function signalsOf(run: RunScore): NamedCalibration[] {
  const signals = {
    [SELF_SCORE]: run.calibration,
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

const withInterval = ({ n }: Calibration, value: number | null, ci95: Interval | null, sign = false) =>
  measuredCell({ n, value, ci95 }, sign, 3);

/** In simulations, the gap's interval was too narrow with fewer. */
const FEW_MISTAKES = 20;

export function calibrationNote(rows: readonly Calibration[]): string {
  const few = rows.some(({ aurocCi95 }) => aurocCi95 === null)
    ? ` With under ${FEWEST_CASES} cases that are wrong, or that are right, the gap and AUROC have none, and say next to nothing.`
    : "";
  const narrow = rows.some(({ gapCi95, mistakes }) => gapCi95 && mistakes < FEW_MISTAKES)
    ? ` With under ${FEW_MISTAKES} mistakes, the gap's may be too narrow.`
    : "";
  return `In brackets is the 95% interval.${few}${narrow}`;
}

export const CALIBRATION_COLUMNS = [
  {
    heading: "n",
    definition: "Replies with a class and a confidence.",
    cell: (c: Calibration) => countCell(c.n),
  },
  { heading: "Mistakes", cell: (c: Calibration) => countCell(c.mistakes) },
  {
    heading: "Gap",
    definition: "Mean confidence when right minus when wrong.",
    cell(c: Calibration): Cell {
      const cell = withInterval(c, c.gap, c.gapCi95, true);
      return { ...cell, details: { ...cell.details, se: c.gapSe, "se at σ = 1": c.gapSePaper } };
    },
  },
  {
    heading: "Pearson r",
    definition: "Correlation between confidence and being right.",
    cell: (c: Calibration) => withError(c.pearson, c.pearsonSe),
  },
  {
    heading: "AUROC",
    definition: "The chance that a right answer has more confidence than a wrong one. 0.5 is no signal.",
    cell: (c: Calibration) => withInterval(c, c.auroc, c.aurocCi95),
  },
  {
    heading: "ECE",
    definition: "Mean distance between stated confidence and accuracy. Lower is better.",
    cell: (c: Calibration) => withInterval(c, c.ece, c.eceCi95),
  },
  {
    heading: "Brier",
    definition: "Mean squared error of confidence as a probability. Lower is better.",
    cell: (c: Calibration) => withInterval(c, c.brier, c.brierCi95),
  },
  {
    heading: "Skill",
    definition: "Brier skill. Under 0 is worse than always stating the run's accuracy.",
    cell: (c: Calibration) => numberCell(c.brierSkill, 3),
  },
];

export function calibrationTable(run: RunScore): Table {
  const signals = signalsOf(run);
  return tabulate<NamedCalibration>(
    { id: "calibration", title: "Does confidence tell right from wrong?", note: calibrationNote(signals) },
    signals,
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
      definition: "A side with five cases or fewer gives noise.",
      cell: ({ small }) => (small ? "small bin" : ""),
    },
  ]);
}
