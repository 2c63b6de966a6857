import type { RunScore } from "@aab/experiments/score";
import { ALERT_CLASSES, type GradeScore, linearFit } from "@aab/metrics";
import { fixed, points } from "../cells.ts";
import { type RunFigures, STAGE_NAMES, type ThinkingPair } from "../run-figures.ts";
import type { Scoped } from "../scope.ts";
import { signalsOf } from "../tables/calibration.ts";
import { COLOURS, type Figure } from "./canvas.ts";
import type { NamedAccuracy } from "./people.ts";
import { curves, scatter } from "./planes.ts";
import { barRows, heatRows, type Series, stackedRows } from "./rows.ts";

const { blue, orange, sky, red, grey } = COLOURS;
const ACCURACY = { label: "Accuracy", isShare: true };

function series(labels: readonly string[], colours: readonly string[]): Series[] {
  return labels.map((label, index) => ({ label, colour: colours[index] ?? grey }));
}

const KINDS = {
  measured: { label: "Measured", colour: sky },
  published: { label: "Published", colour: grey },
  baseline: { label: "Baseline or chance", colour: orange },
};

export type RankedBar = NamedAccuracy & Scoped & { kind: keyof typeof KINDS };

export function accuracyFigure(bars: readonly RankedBar[]): Figure | null {
  const about = {
    id: "accuracy",
    title: "Accuracy",
    caption: "The share of all replies that name the right class. Whiskers are 95% intervals.",
  };
  const kinds = [...new Set(bars.map(({ kind }) => kind))];
  const sorted = bars.toSorted(
    (a, b) =>
      Number(a.kind === "baseline") - Number(b.kind === "baseline") ||
      (b.accuracy.value ?? 0) - (a.accuracy.value ?? 0),
  );
  const rows = sorted.map(({ name, scope, kind, accuracy }) => ({
    name,
    scope,
    bars: [{ value: accuracy.value, interval: accuracy.ci95, colour: KINDS[kind].colour }],
  }));
  return barRows(about, rows, kinds.length > 1 ? kinds.map((kind) => KINDS[kind]) : []);
}

function stagesFigure(runs: readonly RunFigures[]): Figure | null {
  const about = {
    id: "stages",
    title: "Accuracy at each stage",
    caption: "Real or artifact; Solar System or beyond; then supernova, AGN or variable star.",
  };
  const stages = series(STAGE_NAMES, [sky, blue, orange, red]);
  return barRows(
    about,
    runs.map((run) => ({
      name: run.name,
      scope: run.scope,
      bars: stages.map(({ colour }, index) => ({ colour, value: run.stages[index]?.value ?? null })),
    })),
    stages,
  );
}

function heatmapFigure(runs: readonly RunFigures[]): Figure | null {
  const about = {
    id: "per-class-heatmap",
    title: "Accuracy by true class",
    caption: "Darker is more accurate.",
  };
  return heatRows(
    about,
    ALERT_CLASSES,
    runs.map(({ name, scope, perClass }) => ({
      name,
      scope,
      values: ALERT_CLASSES.map((truth) => perClass[truth].value),
    })),
  );
}

function agnFigure(runs: readonly RunFigures[]): Figure | null {
  const about = {
    id: "true-agn",
    title: "Where true AGN go",
    caption: "The stage 3 label given to alerts whose true class is AGN.",
  };
  const unreadable = runs.some(({ agn }) => agn?.[4]) ? ["Unreadable"] : [];
  return stackedRows(
    about,
    series(["AGN", "Variable star", "Supernova", "None", ...unreadable], [blue, orange, sky, grey, red]),
    runs.map(({ name, scope, agn }) => ({ name, scope, counts: agn ?? [] })),
  );
}

function thinkingFigure(pairs: readonly ThinkingPair[]): Figure | null {
  const about = {
    id: "thinking",
    title: "Thinking against not thinking",
    caption: "One model with reasoning on and off. Whiskers are 95% intervals.",
  };
  const bar = ({ accuracy }: RunFigures, colour: string) => ({
    value: accuracy.value,
    interval: accuracy.ci95,
    colour,
  });
  return barRows(
    about,
    pairs.map(({ family, scope, think, noThink }) => ({
      name: family,
      scope,
      bars: [bar(think, sky), bar(noThink, orange)],
    })),
    series(["Thinking", "Not thinking"], [sky, orange]),
  );
}

function modestyFigure(runs: readonly RunFigures[]): Figure | null {
  const data = runs.map(({ name, scope, selfScore, accuracy }) => ({
    name,
    scope,
    x: selfScore,
    y: accuracy.value,
  }));
  const { slope, slopeSe, intercept } = linearFit(data);
  const line = slope === null || slopeSe === null || intercept === null ? undefined : { slope, intercept };
  const fit = line
    ? ` The line is the least-squares fit: ${points(slope, 1, true)} ± ${points(slopeSe, 1)} points for each unit of self-score.`
    : "";
  const about = {
    id: "accuracy-by-self-score",
    title: "Accuracy against self-score",
    caption: `Do better models grade themselves higher?${fit}`,
  };
  return scatter(about, { label: "Mean self-score, 0 to 5" }, ACCURACY, data, line);
}

function gapFigure(runs: readonly RunFigures[]): Figure | null {
  const about = {
    id: "gap-by-correlation",
    title: "Calibration gap against correlation",
    caption: "Further up and right, a run's self-scores better tell its right answers from its wrong ones.",
  };
  return scatter(
    about,
    { label: "Self-score when right minus when wrong" },
    { label: "Pearson r" },
    runs.map(({ name, scope, gap, pearson }) => ({ name, scope, x: gap, y: pearson })),
  );
}

function binsFigure(runs: readonly RunFigures[]): Figure | null {
  const about = {
    id: "accuracy-by-confidence",
    title: "Accuracy by confidence",
    caption:
      "If self-scores mean something, the upper bar is the longer. A bar of five replies or fewer is noise.",
  };
  const bar = ({ value, n }: { value: number | null; n: number }, colour: string) => ({
    value,
    colour,
    remark: `of ${n}`,
  });
  const rows = runs.flatMap(({ name, scope, bins }) =>
    bins ? { name, scope, bars: [bar(bins.high, sky), bar(bins.low, orange)] } : [],
  );
  return barRows(about, rows, series(["Self-score 4 or more", "Under 4"], [sky, orange]));
}

export function flowsFigure(runs: readonly Pick<RunFigures, "name" | "scope" | "flows">[]): Figure | null {
  const about = {
    id: "second-pass-flows",
    title: "What a second pass changed",
    caption: "Answers that the model doubted, asked about again.",
  };
  const rows = runs.map(({ name, scope, flows }) => ({
    name,
    scope,
    counts: flows ? [flows.stayedRight, flows.repaired, flows.broken, flows.stayedWrong] : [],
  }));
  return stackedRows(
    about,
    series(["Stayed right", "Repaired", "Broken", "Stayed wrong"], [blue, sky, red, grey]),
    rows,
  );
}

/** The figures that set first passes side by side. One with no data is left out. */
export function comparisonFigures(
  runs: readonly RunFigures[],
  pairs: readonly ThinkingPair[] = [],
): Figure[] {
  const models = runs.filter(({ isModel }) => isModel);
  const figures = [
    heatmapFigure(runs),
    agnFigure(runs),
    thinkingFigure(pairs),
    modestyFigure(models),
    gapFigure(models),
    binsFigure(runs),
    stagesFigure(runs),
  ];
  return figures.filter((made) => made !== null);
}

/** One run's reliability and risk–coverage curves, a line for each confidence signal. */
export function calibrationFigures(run: RunScore): Figure[] {
  const signals = signalsOf(run).map((signal, index) => ({
    ...signal,
    label: signal.signal,
    colour: [sky, orange, blue][index] ?? grey,
  }));
  const whole: [number, number] = [0, 1];
  return [
    curves(
      {
        id: "reliability",
        title: "Reliability",
        caption:
          "On the diagonal, confidence equals accuracy; under it, the model is too sure. Self-scores are divided by 5. Whiskers are 95% intervals.",
      },
      { label: "Confidence", isShare: true, domain: whole },
      { ...ACCURACY, domain: whole },
      signals.map((signal) => ({
        ...signal,
        points: signal.reliability.map(({ confidence, accuracy }) => ({
          x: confidence,
          y: accuracy.value ?? 0,
          interval: accuracy.ci95,
        })),
      })),
      true,
    ),
    curves(
      {
        id: "risk-coverage",
        title: "Risk and coverage",
        caption:
          "The error rate if only the most confident answers were kept. A useful signal falls to the left.",
      },
      { label: "Answers kept", isShare: true, domain: whole },
      { label: "Wrong, of those kept", isShare: true },
      signals.map((signal) => ({
        ...signal,
        points: signal.riskCoverage.map(({ coverage, risk }) => ({ x: coverage, y: risk })),
      })),
    ),
  ].filter((made) => made !== null);
}

export function gradesFigure({ models, correlation: { r } }: GradeScore): Figure | null {
  const about = {
    id: "grades",
    title: "Raters' grades against self-scores",
    caption: `Each model's mean, for its leading interpretation and alternative analysis.${r === null ? "" : ` Over single rationales, r = ${fixed(r, 2)}.`}`,
  };
  return scatter(
    about,
    { label: "Self-score", domain: [0, 5] },
    { label: "Raters' grade", domain: [0, 5] },
    models.map(({ model, humanMean, selfScore }) => ({ name: model, x: selfScore, y: humanMean })),
  );
}
