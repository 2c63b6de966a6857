import { describe, expect, it } from "vitest";
import {
  compare,
  holm,
  linearFit,
  mcnemar,
  rank,
  refersToPrior,
  scorePeople,
  secondPass,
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
  it("depends on the seed alone", () => {
    const interval = (records, seed) => compare(records, second, { seed, resamples: 50 }).ci95;
    expect(interval(first.toReversed(), 1)).toEqual(interval(first, 1));
    expect(interval(first, 2)).not.toEqual(interval(first, 1));
  });
  it("uses shared alerts only, and refuses different labels", () => {
    expect(compare(first.slice(0, 10), second.slice(5)).n).toBe(5);
    expect(() => compare(first, [{ ...second[0], label: "VS" }])).toThrow("label a0 differently");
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
