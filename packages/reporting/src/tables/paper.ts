// The paper's tables of first passes, for measured and published runs alike. Their numbers are the paper's.
import type { PartAField, SurveyName } from "@aab/core";
import { ALERT_CLASSES, ASTROPHYSICAL_CLASSES, type Proportion, proportion } from "@aab/metrics";
import { partAFields, surveyNamed } from "@aab/surveys";
import {
  countCell,
  durationCell,
  numberCell,
  pointsCell,
  proportionCell,
  shareCell,
  UNDEFINED,
} from "../cells.ts";
import type { RunFigures } from "../run-figures.ts";
import type { Scoped } from "../scope.ts";
import { type ColumnOf, type Table, tabulate } from "../table.ts";
import { MACRO_F1, numbered, RUN, STAGES } from "./shared.ts";

const N: ColumnOf<RunFigures> = {
  heading: "n",
  definition: "Replies about labelled alerts.",
  cell: ({ n }) => countCell(n),
};
const ACCURACY: ColumnOf<RunFigures> = {
  heading: "Accuracy",
  definition: "Of all replies, those that name the right class. ± is one standard error.",
  cell: ({ accuracy }) => shareCell(accuracy),
};
export const ANSWERED =
  "As in the paper, stage, class and F1 figures are over the replies that could be read, which flatters a run with many that could not.";

export function stagedTable(runs: readonly RunFigures[]): Table {
  return tabulate(numbered(1, "Accuracy at each stage", ANSWERED), runs, [
    RUN,
    N,
    {
      heading: "n read",
      definition: "Those that could be read. For a published run, those with a class and three self-scores.",
      cell: ({ read }) => countCell(read),
    },
    ...STAGES,
    ACCURACY,
    MACRO_F1,
  ]);
}

interface RunSettingsRow extends Scoped {
  name: string;
  model: string;
  reasoning: string | null;
  maxTokens: number | null;
  temperature: number | null;
  host: string;
}

export function settingsTable(runs: readonly RunSettingsRow[]): Table {
  return tabulate(numbered("2 to 4", "Models and their settings"), runs, [
    RUN,
    { heading: "Model", cell: ({ model }) => model },
    { heading: "Reasoning", cell: ({ reasoning }) => reasoning ?? UNDEFINED },
    { heading: "Token cap", cell: ({ maxTokens }) => countCell(maxTokens) },
    { heading: "Temperature", cell: ({ temperature }) => numberCell(temperature, 2) },
    { heading: "Host", cell: ({ host }) => host },
  ]);
}

export function computeTable(runs: readonly RunFigures[]): Table {
  const note = "Time depends on how many requests go at once. The authors sent 2 to 32.";
  return tabulate(numbered(5, "Time and tokens", note), runs, [
    RUN,
    { heading: "n", definition: "All replies.", cell: ({ replies }) => countCell(replies) },
    {
      heading: "Time",
      definition: "How long requests were in flight.",
      cell: ({ usage }) => durationCell(usage.wallSeconds),
    },
    { heading: "Seconds a reply", cell: ({ usage }) => numberCell(usage.secondsPerReply, 2) },
    { heading: "Mean output tokens", cell: ({ usage }) => countCell(usage.meanOutputTokens) },
    { heading: "Most output tokens", cell: ({ usage }) => countCell(usage.maxOutputTokens) },
  ]);
}

export function probabilityTable(
  rows: readonly (Scoped & { label: string; n: number; min: number; median: number; max: number })[],
): Table {
  return tabulate(numbered(6, "The broker's probability for its own label"), rows, [
    { heading: "Class", cell: ({ label }) => label },
    { heading: "n", cell: ({ n }) => countCell(n) },
    { heading: "Least", cell: ({ min }) => numberCell(min, 6) },
    { heading: "Most", cell: ({ max }) => numberCell(max, 6) },
    { heading: "Median", cell: ({ median }) => numberCell(median, 6) },
  ]);
}

interface GroundingRow extends Scoped {
  name: string;
  fields: Record<PartAField, Pick<Proportion, "value" | "se">>;
}

export function restatedTable(runs: readonly GroundingRow[], survey?: SurveyName): Table {
  const note =
    "Over replies with a JSON answer. We take magnitudes within 0.005 as right, and the authors within 0.1.";
  return tabulate(numbered(7, "Fields restated correctly", note), runs, [
    RUN,
    ...partAFields(surveyNamed(survey)).map((field) => ({
      heading: field,
      cell: ({ fields }: GroundingRow) => shareCell(fields[field]),
    })),
  ]);
}

export function selfScoresTable(runs: readonly RunFigures[]): Table {
  return tabulate(numbered(8, "Self-scores"), runs, [
    RUN,
    {
      heading: "n",
      definition: "Replies with three self-scores. The paper does not give it.",
      cell: ({ passRate }) => countCell(passRate.n ?? null),
    },
    { heading: "Mean (MSRS)", definition: "From 0 to 5.", cell: ({ selfScore }) => numberCell(selfScore, 3) },
    {
      heading: "Pass rate",
      definition: "Replies whose mean self-score is 4 or more.",
      cell: ({ passRate }) => shareCell(passRate),
    },
  ]);
}

export function classesTable(runs: readonly RunFigures[]): Table {
  return tabulate(numbered(9, "Accuracy by true class", ANSWERED), runs, [
    RUN,
    ...ALERT_CLASSES.map((name) => ({
      heading: name,
      cell: ({ perClass }: RunFigures) => shareCell(perClass[name]),
    })),
  ]);
}

export function subclassesTable(runs: readonly RunFigures[]): Table {
  const figures = { precision: "precision", recall: "recall", f1: "F1" } as const;
  return tabulate(numbered(11, "Precision, recall and F1, over true SN, AGN and VS", ANSWERED), runs, [
    RUN,
    {
      heading: "n",
      definition: "Replies about true SN, AGN and VS that could be read.",
      cell: ({ readAstrophysical }) => countCell(readAstrophysical),
    },
    ...ASTROPHYSICAL_CLASSES.flatMap((name) =>
      (Object.keys(figures) as (keyof typeof figures)[]).map((key) => ({
        heading: `${name} ${figures[key]}`,
        cell: ({ subclasses }: RunFigures) => numberCell(subclasses[name][key], 3),
      })),
    ),
    MACRO_F1,
  ]);
}

export function confusionsTable(runs: readonly RunFigures[]): Table {
  const rows = runs.flatMap(({ name, scope, stage3Confusion: counts }) =>
    counts ? ASTROPHYSICAL_CLASSES.map((truth) => ({ name, scope, truth, given: counts[truth] })) : [],
  );
  return tabulate(
    numbered(12, "The stage 3 label given to each true class", "Unreadable replies are left out."),
    rows,
    [
      RUN,
      { heading: "True", cell: ({ truth }) => truth },
      ...[...ASTROPHYSICAL_CLASSES, "N/A" as const].map((label) => ({
        heading: label,
        cell: ({ given }: (typeof rows)[number]) => countCell(given[label]),
      })),
    ],
  );
}

export function calibrationsTable(runs: readonly RunFigures[]): Table {
  return tabulate(numbered(14, "Do self-scores tell right from wrong?"), runs, [
    RUN,
    {
      heading: "n",
      definition: "Replies with a class and three self-scores.",
      cell: ({ linked }) => countCell(linked),
    },
    ACCURACY,
    {
      heading: "Gap",
      definition: "Mean self-score when right minus when wrong.",
      cell: ({ gap }) => numberCell(gap, 4, true),
    },
    {
      heading: "SE at σ = 1",
      definition: "The gap's standard error as the paper computes it.",
      cell: ({ gapSePaper }) => numberCell(gapSePaper, 3),
    },
    { heading: "Pearson r", cell: ({ pearson }) => numberCell(pearson, 4, true) },
  ]);
}

export function confidenceBinsTable(runs: readonly RunFigures[]): Table {
  const share = ({ value, n }: { value: number | null; n: number }) =>
    proportion(Math.round((value ?? 0) * n), n);
  const rows = runs.flatMap(({ name, scope, bins }) => (bins ? { name, scope, ...bins } : []));
  const cellOf = (bin: { value: number | null; n: number }) => proportionCell({ ...share(bin), ...bin });
  return tabulate(numbered(15, "Accuracy either side of a self-score of 4"), rows, [
    RUN,
    { heading: "4 or more", cell: ({ high }) => cellOf(high) },
    { heading: "n above", cell: ({ high }) => countCell(high.n) },
    { heading: "Under 4", cell: ({ low }) => cellOf(low) },
    { heading: "n below", cell: ({ low }) => countCell(low.n) },
    {
      heading: "Difference, in points",
      cell: ({ high, low }) =>
        pointsCell(high.value === null || low.value === null ? null : high.value - low.value),
    },
    {
      heading: "Caution",
      definition: "A side with five replies or fewer gives noise.",
      cell: ({ high, low }) => (Math.min(high.n, low.n) <= 5 ? "small bin" : ""),
    },
  ]);
}
