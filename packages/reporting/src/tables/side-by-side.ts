import { ALERT_CLASSES, classLeaders, difference, type PairTest } from "@aab/metrics";
import { measuredCell, numberCell, points, pointsCell, pValueCell, shareCell, UNDEFINED } from "../cells.ts";
import type { RunFigures, ThinkingPair } from "../run-figures.ts";
import { type Table, tabulate } from "../table.ts";
import { CALIBRATION_COLUMNS, calibrationNote, SELF_SCORE, signalsOf } from "./calibration.ts";
import { type RankedSummary, RUN_COLUMN } from "./leaderboard.ts";
import { RUN, STAGES } from "./shared.ts";

export function stagesTable(runs: readonly RunFigures[]): Table {
  return tabulate({ id: "stages", title: "Accuracy at each stage" }, runs, [
    RUN,
    ...STAGES,
    {
      heading: "Macro-F1",
      definition: "The mean F1 of SN, AGN and VS, over alerts of those classes, with its 95% interval.",
      cell: ({ n, macroF1, macroF1Ci95 = null }) =>
        measuredCell({ n, value: macroF1, ci95: macroF1Ci95 }, false, 3),
    },
  ]);
}

export function honestyTable(runs: readonly RankedSummary[]): Table {
  const rows = runs.flatMap((run) =>
    signalsOf(run).map((calibration) => ({ run, calibration, scope: run.scope })),
  );
  type Row = (typeof rows)[number];
  const note = `${calibrationNote(rows.map(({ calibration }) => calibration))} To test one run against another, use aab compare.`;
  const isMixed = rows.some(({ calibration }) => calibration.signal !== SELF_SCORE);
  const title = `${isMixed ? "Does confidence" : "Do self-scores"} tell right from wrong?`;
  return tabulate<Row>({ id: "honesty", title, note }, rows, [
    { ...RUN_COLUMN, cell: ({ run }) => RUN_COLUMN.cell(run) },
    isMixed && { heading: "Signal", cell: ({ calibration }) => calibration.signal },
    ...CALIBRATION_COLUMNS.map((column) => ({
      ...column,
      cell: ({ calibration }: Row) => column.cell(calibration),
    })),
  ]);
}

const UNPAIRED = {
  heading: "z",
  definition:
    "The difference over its standard error, taking the two as independent, as the paper does. It is not corrected for the other rows.",
};

export function classLeadersTable(runs: readonly RunFigures[]): Table {
  const leaders = classLeaders(runs);
  return tabulate(
    { id: "class-leaders", title: "The best run for each class" },
    runs.length > 1 ? ALERT_CLASSES.filter((name) => leaders[name].best) : [],
    [
      { heading: "Class", cell: (name) => name },
      { heading: "Best", cell: (name) => leaders[name].best?.names.join("; ") ?? UNDEFINED },
      {
        heading: "Accuracy",
        cell: (name) =>
          shareCell(runs.find((run) => run.name === leaders[name].best?.names[0])?.perClass[name]),
      },
      { heading: "Runner-up", cell: (name) => leaders[name].runnerUp?.names.join("; ") ?? UNDEFINED },
      {
        heading: "Lead",
        definition: "In points.",
        cell: (name) => pointsCell(leaders[name].lead.delta, leaders[name].lead.se),
      },
      { ...UNPAIRED, cell: (name) => numberCell(leaders[name].lead.z, 2) },
    ],
  );
}

export function thinkingTable(pairs: readonly ThinkingPair[]): Table {
  const rows = pairs.map((pair) => ({
    ...pair,
    gain: difference(pair.think.accuracy, pair.noThink.accuracy),
  }));
  return tabulate({ id: "thinking", title: "Thinking against not thinking" }, rows, [
    { heading: "Model", cell: ({ family }) => family },
    { heading: "Thinking", cell: ({ think }) => shareCell(think.accuracy) },
    { heading: "Not thinking", cell: ({ noThink }) => shareCell(noThink.accuracy) },
    { heading: "Gain", definition: "In points.", cell: ({ gain }) => pointsCell(gain.delta) },
    {
      heading: "SE",
      definition: "The gain's standard error, in points.",
      cell: ({ gain }) => ({ ...pointsCell(gain.se), text: points(gain.se) }),
    },
    { ...UNPAIRED, cell: ({ gain }) => numberCell(gain.z, 2) },
  ]);
}

export function pairTestsTable(names: readonly string[], pairs: readonly PairTest[]): Table {
  return tabulate({ id: "pair-tests", title: "The tests behind the ranks" }, pairs, [
    { heading: "First", cell: ({ first }) => names[first] ?? "" },
    { heading: "Second", cell: ({ second }) => names[second] ?? "" },
    {
      heading: "Difference",
      definition: "First minus second, in points.",
      cell: ({ delta }) => pointsCell(delta),
    },
    { heading: "p", definition: "McNemar's exact test on the same alerts.", cell: ({ p }) => pValueCell(p) },
    {
      heading: "Corrected p",
      definition:
        "After Holm's correction for every pair in this table, and for any suite in which the pair is a change.",
      cell: ({ adjustedP }) => pValueCell(adjustedP),
    },
  ]);
}
