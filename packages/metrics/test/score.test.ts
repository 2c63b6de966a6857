import { describe, expect, it } from "vitest";
import { precisionAtMix, proportion, score, usageSummary } from "../src/index.ts";
import { numbered, OPUS_LIKE, RIGHT, times, WRONG } from "./records.ts";

const near = (value) => expect.closeTo(value, 12);

it("gives Wilson's interval", () => {
  expect(proportion(16, 35).ci95).toEqual([near(0.3046601928840722), near(0.6181027493151624)]);
  expect(proportion(0, 7).ci95).toEqual([0, near(0.35433043506668743)]);
});

it("leaves pending and unlabelled records out, and counts them", () => {
  const result = score([
    RIGHT,
    { label: "SN", predicted: null, outcome: "pending" },
    { label: null, predicted: "VS" },
  ]);
  expect(result).toMatchObject({
    alerts: 3,
    replies: 2,
    complete: false,
    unlabelled: 1,
    outcomes: { ok: 2, pending: 1 },
    all: { accuracy: { k: 1, n: 1 } },
  });
});

it("counts each stage of an invalid answer where it is defined", () => {
  const stages = { stage1: "real_object", stage2: "astrophysical", stage3: null };
  const { all, answered } = score([{ label: "SN", predicted: null, outcome: "invalid", stages }]);
  expect([
    answered.stage1.k,
    answered.stage3.n,
    answered.accuracy.n,
    all.stage3.n,
    all.stage3GivenRouted.n,
    all.subclasses.SN.recall,
  ]).toEqual([1, 0, 0, 1, 1, 0]);
});

it.each([
  { label: "supernova", predicted: null },
  { label: "SN", predicted: "sn" },
  { ...RIGHT, outcome: "refused" },
  { ...RIGHT, selfScores: [4, 4, Number.NaN] },
  { ...RIGHT, pCorrect: 80 },
])("refuses the record %j", (record) => {
  expect(() => score([RIGHT, record])).toThrow(/^Record 1 has/);
});

it("matches magnitudes within 0.005, and scores only what was shown", () => {
  const truth = {
    filter_band: "r",
    subtraction_sign: "positive",
    magpsf: 19.9,
    sigmapsf: 0.1,
    ndethist: 3,
    ncovhist: null,
  };
  const said = (changes) => ({ ...RIGHT, partA: { truth, given: { ...truth, ncovhist: 5, ...changes } } });
  const { exact, fields } = score([
    said({ magpsf: 19.905 }),
    said({ magpsf: 19.91 }),
    said({ ndethist: null }),
    RIGHT,
  ]).grounding;
  expect([exact, fields.magpsf, fields.ndethist, fields.ncovhist].map(({ k, n }) => [k, n])).toEqual([
    [1, 3],
    [2, 3],
    [2, 3],
    [0, 0],
  ]);
});

describe("calibration", () => {
  const records = Array.from({ length: 60 }, (_, i) => {
    const points = Math.min(15, 9 + ((i * 7) % 7) + (i % 3 === 0 ? 2 : 0) + (i % 5));
    const selfScores = [0, 1, 2].map((offset) => Math.floor((points + offset) / 3));
    return { ...((i * i) % 7 < 3 || i % 3 === 0 ? RIGHT : WRONG), selfScores };
  });

  it("agrees with SciPy and scikit-learn", () => {
    expect(score(records).calibration).toMatchObject({
      n: 60,
      gap: near(0.2721088435374157),
      gapSe: near(0.16481157247696424),
      gapSePaper: near(Math.sqrt(1 / 49 + 1 / 11)),
      pearson: near(0.18584103873942592),
      auroc: near(0.6335807050092764),
      brier: near(0.14777777777777776),
      brierSkill: near(0.012987012987013324),
    });
  });

  it("bins, curves and ECE follow by hand", () => {
    const at = (grade, record, count) => times(count, { ...record, selfScores: [grade, grade, grade] });
    const { calibration, selfScore } = score([
      ...at(5, RIGHT, 6),
      ...at(5, WRONG, 2),
      ...at(3, RIGHT, 1),
      ...at(3, WRONG, 1),
      { ...RIGHT, selfScores: [5, 5, null] },
    ]);
    expect([selfScore.mean, selfScore.passRate.value, calibration.ece]).toEqual([
      4.6,
      0.8,
      near(0.8 * 0.25 + 0.2 * 0.1),
    ]);
    expect(calibration.bins[1]).toMatchObject({
      threshold: 4,
      high: { k: 6, n: 8 },
      low: { k: 1, n: 2 },
      difference: { delta: 0.25 },
      small: true,
    });
    expect(calibration.reliability.map(({ confidence, accuracy }) => [confidence, accuracy.value])).toEqual([
      [0.6, 0.5],
      [1, 0.75],
    ]);
    expect(calibration.riskCoverage).toEqual([
      { threshold: 5, coverage: 0.8, risk: 0.25 },
      { threshold: 3, coverage: 1, risk: 0.3 },
    ]);
  });

  it("of P_correct uses ten bins, and is null without it", () => {
    const stated = score([
      { ...RIGHT, pCorrect: 0.7 },
      { ...WRONG, pCorrect: 0.78 },
      { ...RIGHT, pCorrect: 1 },
    ]).confidenceCalibration;
    expect([stated.reliability.length, stated.ece, stated.gapSePaper]).toEqual([2, near(0.48 / 3), null]);
    expect(score(records).confidenceCalibration).toBeNull();
  });
});

it("does not take identical repeats for more evidence", () => {
  const once = numbered([...times(30, RIGHT), ...times(20, WRONG)]);
  const [single, repeated] = [score(once), score([...once, ...once, ...once])];
  expect([repeated.alerts, repeated.replies, repeated.all.accuracy.n]).toEqual([50, 150, 150]);
  expect([repeated.all.accuracy.se, ...repeated.all.accuracy.ci95]).toEqual(
    [single.all.accuracy.se, ...single.all.accuracy.ci95].map(near),
  );
});

it("gives macro-F1 an interval only with five cases of each subclass", () => {
  const rightOn = (agn, cluster?) =>
    score([
      ...times(5, RIGHT),
      ...times(5, { label: "VS", predicted: "VS" }),
      ...times(agn, { label: "AGN", predicted: "AGN", cluster }),
    ]).all;
  expect([rightOn(0), rightOn(4), rightOn(5, "object"), rightOn(5)]).toMatchObject([
    { macroF1: 2 / 3, macroF1Ci95: null },
    { macroF1: 1, macroF1Ci95: null },
    { macroF1: 1, macroF1Ci95: null },
    { macroF1: 1, macroF1Ci95: proportion(15, 15).ci95.map(near) },
  ]);
});

describe("precision at a class mix", () => {
  const { confusion } = score(OPUS_LIKE);
  it("follows Bayes's rule", () => {
    expect(precisionAtMix(confusion, { SN: 1, AGN: 1, VS: 1, asteroid: 1, bogus: 1 }).SN).toEqual(
      near(252 / 343),
    );
    expect(precisionAtMix(confusion, { SN: 1, bogus: 99 })).toMatchObject({
      SN: near(252 / (252 + 99 * 20)),
      AGN: 0,
    });
  });
  it("is unknown when the mix has a class that the run lacks", () => {
    expect(precisionAtMix(score([RIGHT]).confusion, { SN: 1, bogus: 1 }).SN).toBeNull();
    expect(() => precisionAtMix(confusion, { supernova: 1 })).toThrow("supernova");
  });
});

it("sums tokens, and counts overlapping requests' time once and pauses not at all", () => {
  const reply = (outputTokens, latencyMs, endedAtMs) => ({ usage: { outputTokens }, latencyMs, endedAtMs });
  expect(
    usageSummary([reply(10, 2000, 2000), reply(60, 2000, 3000), reply(20, 1000, 90_000), {}]),
  ).toMatchObject({
    outputTokens: { n: 3, total: 90, mean: 30, median: 20, max: 60 },
    wallSeconds: 4,
    costUsd: { n: 0, total: null },
  });
});
