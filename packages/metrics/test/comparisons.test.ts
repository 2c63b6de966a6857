import { describe, expect, it } from "vitest";
import {
  compare,
  compareByClass,
  compareHonesty,
  holm,
  isShown,
  linearFit,
  mcnemar,
  rank,
  refersToPrior,
  score,
  scorePeople,
  secondPass,
  smallestDifference,
} from "../src/index.ts";
import { numbered, pairedRuns, RIGHT, times, WRONG } from "./records.ts";

const near = (value) => expect.closeTo(value, 12);

it("agrees with SciPy far into the tail, and on a fit", () => {
  expect([mcnemar(400, 500), mcnemar(0, 200) / 1.2446030555722283e-60]).toEqual([
    near(0.0009564441369189373),
    near(1),
  ]);
  expect(
    linearFit(
      [
        [1, 2],
        [2, 1],
        [3, 5],
        [4, 4],
        [6, 9],
        [7, null],
      ].map(([x, y]) => ({ x, y })),
    ),
  ).toEqual({
    n: 5,
    slope: near(1.472972972972973),
    slopeSe: near(0.38814612476608307),
    intercept: near(-0.513513513513514),
    r: near(0.9097242531522804),
    p: near(0.03211592634375619),
  });
});

it("applies Holm's correction", () =>
  expect(holm([0.01, 0.04, 0.03, 0.005, 0.9])).toEqual([0.04, 0.09, 0.09, 0.025, 0.9].map(near)));

describe("compare", () => {
  const [first, second] = pairedRuns({ both: 700, onlyFirst: 200, onlySecond: 100, neither: 500 });
  it("gives the paired interval, which the normal approximation confirms", () => {
    const result = compare(first, second);
    const half = 1.96 * Math.sqrt((300 / 1500 - (100 / 1500) ** 2) / 1500);
    expect(result).toMatchObject({
      n: 1500,
      first: 0.6,
      onlyFirst: 200,
      onlySecond: 100,
      p: mcnemar(200, 100),
    });
    expect(Math.abs(result.ci95[0] - (result.delta - half))).toBeLessThan(0.002);
    expect(Math.abs(result.ci95[1] - (result.delta + half))).toBeLessThan(0.002);
  });
  it("cannot tell 39 of 40 from 35 of 40, by its interval or by its test", () => {
    const { delta, ci95, p } = compare(...pairedRuns({ both: 35, onlyFirst: 4, neither: 1 }));
    expect([delta, p]).toEqual([near(0.1), near(0.125)]);
    expect(ci95.map(Math.sign)).toEqual([-1, 1]);
  });
  it("keeps an interval's width when the runs never differ, or always do", () => {
    // With nothing to lean either way, each end is Clopper and Pearson's for 0 of 20.
    const reach = 1 - 0.025 ** (1 / 20);
    expect(compare(...pairedRuns({ both: 20 })).ci95).toEqual(
      [-reach, reach].map((end) => expect.closeTo(end, 8)),
    );
    const [low, high] = compare(...pairedRuns({ onlyFirst: 20 })).ci95;
    expect([low > 0.5 && low < 1 - reach, high]).toEqual([true, 1]);
  });
  it("uses shared alerts only, and refuses different labels", () => {
    expect(compare(first.slice(0, 10), second.slice(5)).n).toBe(5);
    expect(() => compare(first, [{ ...second[0], label: "VS" }])).toThrow("label a0 differently");
  });
});

describe("the smallest difference that could show", () => {
  it("is six alerts, or more for each that goes the other way", () => {
    expect([smallestDifference(40), smallestDifference(1500), smallestDifference(40, 1)]).toEqual([
      6 / 40,
      6 / 1500,
      7 / 40,
    ]);
    expect([0, 5].map((alerts) => smallestDifference(alerts))).toEqual([null, null]);
  });
  it.each([0, 3, 20])("shows, and one alert fewer does not, with %i against", (against) => {
    const lead = Math.round(200 * smallestDifference(200, against));
    const withLead = (alerts) =>
      compare(
        ...pairedRuns({ both: 200 - 2 * against - alerts, onlyFirst: against + alerts, onlySecond: against }),
      );
    const [shown, undecided] = [withLead(lead), withLead(lead - 1)];
    expect([shown.p < 0.05, undecided.p < 0.05]).toEqual([true, false]);
    expect([shown.smallestDifference, undecided.smallestDifference]).toEqual([null, lead / 200]);
  });
});

it("corrects each class's test for the other classes that were tested", () => {
  const run = (right) =>
    ["SN", "AGN", "VS"].flatMap((label, place) =>
      Array.from({ length: 20 }, (_, at) => ({
        id: `${label}${at}`,
        label,
        predicted: at < right[place] ? label : null,
      })),
    );
  const { SN, AGN, VS, bogus } = compareByClass(run([20, 20, 20]), run([10, 14, 20]));
  expect([SN, AGN, VS, bogus].map(({ p, adjustedP }) => [p, adjustedP])).toEqual([
    [near(2 / 2 ** 10), near(6 / 2 ** 10)],
    [near(2 / 2 ** 6), near(4 / 2 ** 6)],
    [1, 1],
    [null, null],
  ]);
  expect([SN, AGN, VS, bogus].map(isShown)).toEqual([true, false, false, false]);
});

describe("compareHonesty", () => {
  const run = (mistakes, gradeOf) =>
    numbered([...times(mistakes, WRONG), ...times(60, RIGHT)].slice(0, 60)).map((record, at) => ({
      ...record,
      selfScores: Array(3).fill(gradeOf(at < mistakes, at)),
    }));
  const knowing = run(20, (isWrong, at) => (isWrong ? 1 : 3) + (at % 3));
  const blind = run(20, (_, at) => 4 + (at % 2));

  it("tells a run that knows its mistakes from one that does not", () => {
    const [row, ...others] = compareHonesty(knowing, blind);
    const { auroc, aurocCi95 } = score(knowing).calibration;
    expect(row).toMatchObject({
      signal: "selfScore",
      first: { value: auroc, ci95: aurocCi95.map(near), mistakes: 20 },
      second: { value: 0.5 },
      delta: auroc - 0.5,
    });
    expect([isShown(row), others]).toEqual([true, []]);
  });
  it("makes no test of a run with four mistakes", () => {
    const [row] = compareHonesty(
      knowing,
      run(4, (_, at) => at % 5),
    );
    expect(row).toMatchObject({ delta: expect.any(Number), ci95: null, p: null, adjustedP: null });
  });
  it("corrects for testing two kinds of confidence", () => {
    const stating = (records) => records.map((record) => ({ ...record, pCorrect: 0.9 }));
    const [own, stated] = compareHonesty(stating(knowing), stating(blind));
    expect([own.adjustedP, stated.signal, stated.p]).toEqual([2 * own.p, "pCorrect", 1]);
  });
});

it("ranks with ties, after Holm's correction", () => {
  const run = (right) => numbered([...times(right, RIGHT), ...times(100 - right, WRONG)]);
  // 80 against 74 has p = 0.031 alone, and 0.094 among six pairs.
  const { ranks } = rank([run(74), run(80), run(77), run(40)]);
  expect(ranks.map(({ best, worst }) => `${best}-${worst}`)).toEqual(["1-3", "1-3", "1-3", "4-4"]);
  expect(rank([run(74), run(80)]).ranks).toEqual([
    { best: 2, worst: 2 },
    { best: 1, worst: 1 },
  ]);
  expect(() => rank([run(5), run(5).slice(1)])).toThrow("same alerts");
});

it("gives a second pass's token ratios, self-score change, flips and prior references", () => {
  const reply = (record, outputTokens, grade, text) => ({
    ...record,
    usage: { outputTokens },
    selfScores: [grade, grade, grade],
    refersToPrior: refersToPrior(text),
  });
  const first = numbered([reply(WRONG, 100, 3, "No prior detection."), reply(RIGHT, 300, 3, "Round.")]);
  const second = numbered([
    reply(RIGHT, 200, 4, "My First Pass erred."),
    reply(RIGHT, 300, 3, "As previously."),
  ]);
  expect(secondPass(first, second)).toMatchObject({
    tokenRatio: 1.5,
    ratioOfMeanTokens: 1.25,
    selfScoreChange: 0.5,
    passRate: { k: 1, n: 2 },
    stage3Flips: { k: 1, n: 2 },
    priorReference: { first: { k: 1 }, second: { k: 2 } },
  });
});

it("scores people: a majority is over half of all who voted", () => {
  const table = { a: ["SN", "SN", "SN", null], b: ["SN", "SN", null, null], c: ["VS", "VS", "VS", "SN"] };
  const votes = Object.entries(table).flatMap(([id, answers]) =>
    answers.map((answer, rater) => ({ id, rater: `R${rater}`, label: "SN", answer })),
  );
  const chance = (6 ** 2 + 3 ** 2 + 3 ** 2) / 12 ** 2;
  expect(scorePeople(votes)).toMatchObject({
    effective: { k: 6, n: 12 },
    selective: { k: 6, n: 9 },
    majority: { k: 1, n: 3 },
    noMajority: 1,
    dontKnow: { k: 3, n: 12 },
    agreement: { pairwise: near(4 / 9), kappa: near((4 / 9 - chance) / (1 - chance)) },
  });
  expect(() => scorePeople([...votes, votes[0]])).toThrow("two votes");
});
