import type { RunScore } from "@aab/experiments/score";
import {
  ALERT_CLASSES,
  ASTROPHYSICAL_CLASSES,
  type Classification,
  OUTCOMES,
  type Proportion,
} from "@aab/metrics";
import { partAFields, surveyNamed } from "@aab/surveys";
import {
  countCell,
  dollarCell,
  durationCell,
  fractionCell,
  intervalCell,
  measuredCell,
  numberCell,
  percentCell,
  shareCell,
} from "../cells.ts";
import { type Cell, type Table, tabulate } from "../table.ts";
import { binsTable, calibrationTable } from "./calibration.ts";
import { ACCURACY_AND_COUNTS } from "./shared.ts";

const OUTCOME_DEFINITIONS = {
  ok: "The reply names a class.",
  invalid: "The reply is JSON that names no class.",
  unparsable: "The reply holds no readable JSON.",
  truncated: "The reply hit the token cap before it gave a class.",
  refused: "The model or its provider declined.",
  pending: "No reply has arrived. This is never counted against the model.",
};

function outcomesTable(run: RunScore): Table {
  return tabulate(
    { id: "outcomes", title: "Replies" },
    [run],
    [
      ...OUTCOMES.map((outcome) => ({
        heading: outcome,
        definition: OUTCOME_DEFINITIONS[outcome],
        cell: () => countCell(run.outcomes[outcome]),
      })),
      {
        heading: "mended",
        definition: "A small slip in the JSON was mended.",
        cell: () => countCell(run.mended),
      },
      {
        heading: "contradictory",
        definition: "Later stages disagree with the one that decided the class.",
        cell: () => countCell(run.contradictory),
      },
    ],
  );
}

function classificationTable({ all, answered }: RunScore): Table {
  const figures: [string, (view: Classification) => Proportion][] = [
    ["Accuracy", (view) => view.accuracy],
    ...ALERT_CLASSES.map((name): (typeof figures)[number] => [`True ${name}`, (view) => view.perClass[name]]),
    ["Stage 1", (view) => view.stage1],
    ["Stage 2", (view) => view.stage2],
    ["Stage 3", (view) => view.stage3],
    ["Stage 3, true SN/AGN/VS", (view) => view.stage3GivenAstrophysical],
    ["Stage 3, routed right", (view) => view.stage3GivenRouted],
  ];
  const note = [1, 2].includes(all.accuracy.n - all.accuracy.k)
    ? "With only a mistake or two, the true accuracy lies above its interval more often than it should."
    : undefined;
  return tabulate({ id: "classification", title: "Classification (Part C)", note }, figures, [
    { heading: "Figure", cell: ([name]) => name },
    {
      heading: "All replies",
      definition: "An unreadable reply is wrong. ± is one standard error.",
      cell: ([, of]) => shareCell(of(all)),
    },
    {
      heading: "95% interval",
      definition: "Wilson's interval.",
      cell: ([, of]) => intervalCell(of(all).ci95),
    },
    { heading: "Right", cell: ([, of]) => fractionCell(of(all)) },
    {
      heading: "Answered only",
      definition: "Over the replies that define the figure.",
      cell: ([, of]) => shareCell(of(answered)),
    },
  ]);
}

function subclassTable({ all, answered }: RunScore): Table {
  const macroF1 = ({ accuracy: { n }, macroF1: value, macroF1Ci95: ci95 }: Classification) =>
    measuredCell({ n, value, ci95 }, false, 3).text;
  const note = `Macro-F1 is ${macroF1(all)} over all replies and ${macroF1(answered)} over those answered. ${all.macroF1Ci95 ? "In brackets is the 95% interval." : "A subclass has too few cases for an interval."}`;
  return tabulate(
    { id: "subclasses", title: "Subclasses, over true SN, AGN and VS", note },
    ASTROPHYSICAL_CLASSES,
    [
      { heading: "Class", cell: (name) => name },
      { heading: "Precision", cell: (name) => numberCell(all.subclasses[name].precision, 3) },
      { heading: "Recall", cell: (name) => numberCell(all.subclasses[name].recall, 3) },
      { heading: "F1", cell: (name) => numberCell(all.subclasses[name].f1, 3) },
      { heading: "Recall, answered", cell: (name) => numberCell(answered.subclasses[name].recall, 3) },
      { heading: "F1, answered", cell: (name) => numberCell(answered.subclasses[name].f1, 3) },
    ],
  );
}

function confusionTable({ confusion }: RunScore, link?: (truth: string, predicted: string) => string): Table {
  return tabulate({ id: "confusion", title: "Confusion (rows true, columns predicted)" }, ALERT_CLASSES, [
    { heading: "True", cell: (truth) => truth },
    ...[...ALERT_CLASSES, "unreadable" as const].map((predicted) => ({
      heading: predicted,
      cell: (truth: (typeof ALERT_CLASSES)[number]): Cell => {
        const count = confusion.classes[truth][predicted];
        return { ...countCell(count), href: count > 0 ? link?.(truth, predicted) : undefined };
      },
    })),
  ]);
}

function stage3ConfusionTable({ confusion }: RunScore): Table {
  return tabulate(
    { id: "confusion-stage3", title: "Stage 3 confusion (rows true, columns given)" },
    ASTROPHYSICAL_CLASSES,
    [
      { heading: "True", cell: (truth) => truth },
      ...[...ASTROPHYSICAL_CLASSES, "N/A" as const, "unreadable" as const].map((given) => ({
        heading: given,
        cell: (truth: (typeof ASTROPHYSICAL_CLASSES)[number]) => countCell(confusion.stage3[truth][given]),
      })),
    ],
  );
}

function groundingTable({ grounding, dataset }: RunScore): Table {
  const rows = [
    { name: "All fields", accuracy: grounding.exact },
    ...partAFields(surveyNamed(dataset.survey)).map((name) => ({ name, accuracy: grounding.fields[name] })),
  ];
  const title = "Metadata restated (Part A), over replies with a JSON answer";
  return tabulate({ id: "grounding", title }, rows, [
    { heading: "Field", cell: ({ name }) => name },
    ...ACCURACY_AND_COUNTS,
  ]);
}

function selfScoreTable({ selfScore }: RunScore): Table {
  return tabulate(
    { id: "self-score", title: "Self-scores (Part B)" },
    [selfScore],
    [
      {
        heading: "Mean (MSRS)",
        definition: "The mean of each reply's three self-scores, from 0 to 5.",
        cell: ({ mean }) => numberCell(mean, 3),
      },
      {
        heading: "Pass rate",
        definition: "Replies whose mean self-score is 4 or more.",
        cell: ({ passRate }) => shareCell(passRate),
      },
      { heading: "Passed", cell: ({ passRate }) => fractionCell(passRate) },
    ],
  );
}

function repeatsTable({ repeats }: RunScore): Table {
  const note = "Every error and interval of this run counts an alert and its repeats as one case.";
  return tabulate({ id: "repeats", title: "Repeats", note }, repeats ? [repeats] : [], [
    {
      heading: "Majority vote",
      definition: "Alerts whose most frequent class is right. A tie is wrong.",
      cell: ({ majority }) => shareCell(majority),
    },
    { heading: "Right", cell: ({ majority }) => fractionCell(majority) },
    { heading: "Ties", cell: ({ ties }) => countCell(ties) },
    {
      heading: "Agreement",
      definition: "The mean share of an alert's other replies that name the same class.",
      cell: ({ meanAgreement }) => percentCell(meanAgreement),
    },
  ]);
}

function usageTable({ usage, spending }: RunScore): Table {
  const rows = [
    ["Input tokens", usage.inputTokens, countCell],
    ["Of those, cached", usage.cachedInputTokens, countCell],
    ["Output tokens", usage.outputTokens, countCell],
    ["Of those, reasoning", usage.reasoningTokens, countCell],
    ["Latency", usage.latencySeconds, durationCell],
    ["Cost", usage.costUsd, dollarCell],
  ] as const;
  const unscoredUsd = spending.knownUsd - (usage.costUsd.mean ?? 0) * usage.costUsd.n;
  const notes = [
    usage.wallSeconds !== null && `Requests were in flight for ${durationCell(usage.wallSeconds).text}.`,
    unscoredUsd > 1e-9 &&
      `With requests that failed or were set aside, the known cost is ${dollarCell(spending.knownUsd).text}.`,
    spending.knownUsd > 0 &&
      spending.unpriced > 0 &&
      `${spending.unpriced} requests had no price, so the total cost is not known.`,
  ];
  const note = notes.filter(Boolean).join(" ") || undefined;
  return tabulate(
    { id: "usage", title: "Tokens, time and cost", note },
    rows.filter(([, { max }]) => max),
    [
      { heading: "Figure", cell: ([name]) => name },
      { heading: "Replies", definition: "Those that report the figure.", cell: ([, { n }]) => countCell(n) },
      { heading: "Mean", cell: ([, { mean }, cell]) => cell(mean) },
      { heading: "Median", cell: ([, { median }, cell]) => cell(median) },
      { heading: "Most", cell: ([, { max }, cell]) => cell(max) },
      { heading: "Total", cell: ([, { total }, cell]) => cell(total) },
    ],
  );
}

/** Every table of one run that has something to show. */
export function runTables(run: RunScore, link?: (truth: string, predicted: string) => string): Table[] {
  const scored = run.all.accuracy.n > 0;
  return [
    outcomesTable(run),
    ...(scored
      ? [classificationTable(run), confusionTable(run, link), stage3ConfusionTable(run), subclassTable(run)]
      : []),
    ...(run.grounding.exact.n > 0 ? [groundingTable(run)] : []),
    ...(run.selfScore.mean !== null ? [selfScoreTable(run)] : []),
    repeatsTable(run),
    calibrationTable(run),
    binsTable(run),
    usageTable(run),
  ].filter(({ rows }) => rows.length > 0);
}
