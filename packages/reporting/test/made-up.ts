// Runs small enough to score by hand.
import { ALERT_CLASSES, proportion, score, usageSummary } from "@aab/metrics";

/** Four alerts of each class, and what the good run says of them. It has 14 of 20 right. */
const ANSWERS = {
  SN: ["SN", "SN", "SN", "AGN"],
  AGN: ["AGN", "AGN", "VS", null],
  VS: ["VS", "VS", "VS", "VS"],
  asteroid: ["asteroid", "asteroid", "asteroid", "bogus"],
  bogus: ["bogus", "bogus", "SN", "SN"],
};

/** It gives itself 5 when right and 3 when wrong, but for one sure mistake. */
export const GOOD = ALERT_CLASSES.flatMap((label) =>
  ANSWERS[label].map((predicted, at) => ({
    id: `${label} ${at}`,
    label,
    predicted,
    outcome: predicted ? "ok" : "truncated",
    selfScores: predicted && Array(3).fill(predicted === label || label === "SN" ? 5 : 3),
    usage: { inputTokens: 1000, outputTokens: 100 * (at + 1) },
    latencyMs: 2000,
    costUsd: 0.25,
  })),
);

/** It calls everything a supernova, so it has 4 right. Only one of those is wrong in the good run. */
export const POOR = GOOD.map((record) => ({
  ...record,
  predicted: "SN",
  outcome: "ok",
  selfScores: [4, 4, 4],
  costUsd: 0.05,
}));

const COUNTED_FLAGS = [
  ...["unwantedReasoning", "missingReasoning", "lostCalls", "shortOfHorizon", "contextCut", "blank"],
  ...["silent", "unconstrained", "inReasoning", "unplanned", "relabelled", "disagreeing"],
];

export function runOf(name, records, { flags = {}, ...changes } = {}) {
  const usage = usageSummary(records);
  return {
    ...score(records),
    name,
    origin: "run",
    isModel: true,
    dataset: { name: "night", alerts: 20, simulated: false, official: false, labelSource: "TNS" },
    mended: 2,
    contradictory: 1,
    usage,
    spending: { knownUsd: usage.costUsd.total, maybeUsd: 0, unsettled: 0, unpriced: 0 },
    flags: {
      ...Object.fromEntries(COUNTED_FLAGS.map((flag) => [flag, 0])),
      ...{ hosts: [], servedModels: [], adopted: [], askedAgain: {} },
      ...flags,
    },
    ...changes,
  };
}

export const [good, poor] = [runOf("good", GOOD), runOf("poor", POOR)];

const quoted = (value) => ({ value, se: 0.01 });
const each = (names, value) => Object.fromEntries(names.map((name) => [name, value]));
const SUBCLASSES = ["SN", "AGN", "VS"];

export const PUBLISHED = {
  citation: "Nobody (2026)",
  runs: [
    {
      name: "theirs",
      accuracy: quoted(0.6),
      stage1: quoted(0.9),
      stage2: quoted(0.8),
      stage3: quoted(0.7),
      stage3GivenAstrophysical: quoted(0.5),
      macroF1: 0.45,
      perClass: each(ALERT_CLASSES, quoted(0.6)),
      subclasses: each(SUBCLASSES, { precision: 0.5, recall: 0.25, f1: 1 / 3 }),
      stage3Confusion: each(SUBCLASSES, { SN: 10, AGN: 20, VS: 30, "N/A": 40 }),
      selfScore: { mean: 4.25, passRate: quoted(0.75) },
      calibration: { n: 1490, gap: 0.125, gapSePaper: 0.05, pearson: -0.25 },
      bins: { high: { value: 0.6, n: 1485 }, low: { value: 0.2, n: 5 } },
      usage: { wallSeconds: 9000, meanOutputTokens: 1234, maxOutputTokens: 5678 },
      secondPass: {
        ...{ n: 40, before: 0.25, repaired: 12, broken: 2, p: 0.0129, selfScoreChange: 0.5, tokenRatio: 1.5 },
        ...{ priorReference: 0.5, stage3Flips: 0.25, passRate: 0.75 },
      },
      onHumanAlerts: { value: 0.5333, n: 15, macroF1: 0.4 },
    },
  ],
  classLeaders: [
    {
      label: "SN",
      best: { name: "theirs", ...quoted(0.6) },
      runnerUp: "other",
      lead: { delta: 0.1, se: 0.04, z: 2.5 },
    },
  ],
  astronomers: { alerts: 10, rightByRater: [2, 6], dontKnows: 4, rightMajorities: 1, majorityMacroF1: 0.2 },
};

export const half = proportion(10, 20);

/** Each row of a table as a reader sees it. */
export const rowsOf = ({ rows }) => rows.map((row) => row.map(({ text }) => text).join(" | "));
export const headingsOf = ({ columns }) => columns.map(({ heading }) => heading).join(" | ");
export const byId = (made) => Object.fromEntries(made.map((one) => [one.id, one]));
