import { describe, expect, it } from "vitest";
import {
  ALERT_CLASSES,
  compare,
  compareHonesty,
  expertAgreement,
  precisionIntervalsAtMix,
  proportion,
  rank,
  score,
  scoreGrades,
  scoreJudged,
  scorePeople,
  secondPass,
} from "../src/index.ts";
import { numbered, RIGHT, times, WRONG } from "./records.ts";

const near = (value) => expect.closeTo(value, 8);
const widthOf = ([low, high]) => high - low;

describe("two models that differ only on one object's 21 alerts", () => {
  const run = (onObject, cluster?) =>
    numbered([...times(21, { ...onObject, cluster }), ...times(70, RIGHT), ...times(30, WRONG)]);
  const [better, worse] = [run(RIGHT, "object"), run(WRONG, "object")];

  it("cannot be told apart", () => {
    const result = compare(better, worse);
    expect(result).toMatchObject({ n: 121, clusters: 101, onlyFirst: 21, delta: near(21 / 121), p: 1 });
    expect(result.ci95[0]).toBeLessThan(0);
    expect(secondPass(worse, better)).toMatchObject({
      p: 1,
      ci95: result.ci95,
      correction: { clusters: 31 },
    });
    expect(rank([better, worse]).ranks).toEqual(times(2, { best: 1, worst: 2 }));
  });
  it("would be, were those alerts of 21 objects", () => {
    expect(compare(run(RIGHT), run(WRONG)).p).toEqual(expect.closeTo(2 / 2 ** 21, 15));
  });
  it("have wider intervals for it, and the same accuracy", () => {
    const [{ clusters, all }, alone] = [score(worse), proportion(70, 121)];
    expect([clusters, all.accuracy.clusters, all.accuracy.value]).toEqual([101, 101, alone.value]);
    expect(widthOf(all.accuracy.ci95)).toBeGreaterThan(2 * widthOf(alone.ci95));
  });
  it("need only one run to name the cluster, but may not name two", () => {
    expect(compare(better, run(WRONG))).toEqual(compare(better, worse));
    expect(() => compare(better, run(WRONG, "other"))).toThrow("a0 in different clusters");
  });
});

it("three nights show no difference, however many alerts they hold", () => {
  const run = (record) =>
    numbered(times(300, record)).map((one, at) => ({ ...one, cluster: `night ${at % 3}` }));
  expect(compare(run(RIGHT), run(WRONG))).toMatchObject({
    clusters: 3,
    p: near(0.25),
    smallestDifference: null,
  });
  expect(score(run(RIGHT)).all.accuracy.ci95).toEqual(proportion(3, 3).ci95.map(near));
});

/** Every interval and p-value in some figures, by its path. */
function inferences(figures, path = "") {
  return Object.entries(figures ?? {}).flatMap(([key, value]) => {
    if (/ci95$|^p$/i.test(key)) return value === null ? [] : [[path + key, [value].flat()]];
    return typeof value === "object" ? inferences(value, `${path}${key}.`) : [];
  });
}

describe("copies of an alert within its cluster are no further evidence", () => {
  const run = (step) =>
    Array.from({ length: 90 }, (_, at) => {
      const isRight = (at * step) % 11 < 7;
      const grades = (shift) =>
        [0, 1, 2].map((k) => ((at * at + k * shift) % 4) + Number(isRight) * (at % 3));
      return {
        id: `a${at}`,
        label: ALERT_CLASSES[at % 5],
        predicted: ALERT_CLASSES[(at + (isRight ? 0 : 1 + (at % 3))) % 5],
        selfScores: grades(step),
        grades: grades(at),
        pCorrect: (((at * 7) % 9) + Number(isRight)) / 10,
      };
    });
  const copied = (records) =>
    records.flatMap((record) =>
      [1, 2, 3].map((copy) => ({ ...record, id: `${record.id}/${copy}`, cluster: record.id })),
    );
  const MIX = { SN: 1, AGN: 4, VS: 40, asteroid: 5, bogus: 50 };

  it.each([
    ["score", (a) => score(a)],
    ["compare", compare],
    ["compareHonesty", compareHonesty],
    ["rank", (a, b) => rank([a, b])],
    ["secondPass", secondPass],
    ["scoreJudged", (a) => scoreJudged(a)],
    [
      "precisionIntervalsAtMix",
      (a) => Object.values(precisionIntervalsAtMix(a, MIX)).map((ci95) => ({ ci95 })),
    ],
    [
      "scorePeople",
      (a) =>
        scorePeople(
          a.flatMap((vote) => ["x", "y"].map((rater) => ({ ...vote, rater, answer: vote.predicted }))),
        ),
    ],
    [
      "expertAgreement",
      (a) =>
        // A correlation's interval has a floor that counts every point, so outside.test.ts checks it.
        Object.values(
          expertAgreement(
            a.map(({ cluster, grades, selfScores }) => ({ cluster, judged: grades[0], experts: selfScores })),
          ),
        ).map(({ distance, bias }) => ({ distance, bias })),
    ],
  ])("in %s", (_, figuresOf) => {
    const once = inferences(figuresOf(run(3), run(4)));
    expect(once.length).toBeGreaterThan(0);
    expect(inferences(figuresOf(copied(run(3)), copied(run(4))))).toEqual(
      once.map(([path, ends]) => [path, ends.map(near)]),
    );
  });
});

describe("the correlation of grades with self-scores", () => {
  const graded = (copies, clusterOf) =>
    Array.from({ length: 12 * copies }, (_, at) => ({
      rater: "x",
      model: "m",
      id: `a${at}`,
      cluster: clusterOf(at % 12),
      grade: at % 4,
      selfScore: (at % 4) / 2 + (at % 3),
    }));
  const correlationOf = (...given) => scoreGrades(graded(...given)).correlation;

  it("is tested on clusters", () => {
    const [clustered, loose] = [
      correlationOf(5, (object) => `object ${object}`),
      correlationOf(5, () => undefined),
    ];
    expect([clustered.clusters, loose.clusters, clustered.r]).toEqual([12, 60, loose.r]);
    expect([clustered.p > 0.05, loose.p < 0.0001]).toEqual([true, true]);
  });
  it("is not tested on three", () => {
    expect(correlationOf(5, (object) => `night ${object % 3}`)).toMatchObject({ clusters: 3, p: null });
  });
});
