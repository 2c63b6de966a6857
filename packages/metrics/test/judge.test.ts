import { readFileSync } from "node:fs";
import { hasRealData, realData } from "@aab/testkit";
import { expect, it } from "vitest";
import { expertAgreement, score, scoreJudged } from "../src/index.ts";

const RECORDS = Array.from({ length: 120 }, (_, i) => ({
  id: `a${i}`,
  label: "SN",
  predicted: i % 5 < 3 ? "SN" : "AGN",
  grades: [0, 1, 2].map((k) => ((i * 7 + k * 3) % 4) + Number(i % 5 < 3) * (i % 3)),
  selfScores: [0, 1, 2].map((k) => 2 + ((i * i + k * (i % 7)) % 4)),
}));

/** Values are from scikit-learn's roc_auc_score and SciPy's pearsonr. Intervals are from scipy.stats.bootstrap, whose draws differ. */
function expectLike({ value, ci95 }, [expected, low, high]) {
  expect(value).toBeCloseTo(expected, 12);
  for (const [index, end] of [low, high].entries())
    expect(Math.abs(ci95[index] - end)).toBeLessThan(0.06 * (high - low));
}

it("a judge's figures are SciPy's and scikit-learn's", () => {
  const { gap, byField, auroc } = scoreJudged(RECORDS);
  expectLike(gap, [1.0083333333333333, 0.817, 1.189]);
  expectLike(byField[2].gap, [1.25, 0.95, 1.542]);
  expectLike(auroc.judged, [0.8229166666666666, 0.749, 0.891]);
  expectLike(auroc.self, [0.4835069444444444, 0.379, 0.59]);
  expectLike(auroc.difference, [0.3394097222222222, 0.223, 0.452]);
  expect([gap.n, auroc.right, auroc.self.value]).toEqual([120, 72, score(RECORDS).calibration.auroc]);
});

it("order changes nothing, and repeats that say the same narrow no interval", () => {
  const options = { resamples: 1000 };
  const once = scoreJudged(RECORDS, options);
  expect(scoreJudged(RECORDS.toReversed(), options)).toEqual(once);
  const { gap } = scoreJudged([...RECORDS, ...RECORDS, ...RECORDS, ...RECORDS], options);
  const widthOf = ({ ci95: [low, high] }) => high - low;
  expect([gap.n, Math.round((4 * widthOf(gap)) / widthOf(once.gap))]).toEqual([480, 4]);
});

it("each figure is over the replies that define it", () => {
  const reply = { label: "SN", predicted: "SN", selfScores: [5, 5, 5], grades: [3, 3, 3] };
  const figures = scoreJudged([
    reply,
    { ...reply, grades: [5, 5, 5], flagged: true },
    { ...reply, label: null },
    { ...reply, grades: null },
    { ...reply, grades: [1, null, 1] },
    { ...reply, predicted: "VS", selfScores: null, grades: [0, 0, 0] },
  ]);
  expect(figures).toMatchObject({
    mean: { n: 4, value: 2.75, ci95: null },
    gap: { n: 3, value: 4 / 3 },
    unflaggedGap: { n: 2, value: 2 },
    byField: [{ gap: { n: 4 } }, { gap: { n: 3 } }, { gap: { n: 4 } }],
    auroc: { judged: { n: 2, value: null }, allJudged: { n: 3, value: 1 } },
    flagged: { k: 1, n: 6 },
  });
  expect(scoreJudged([]).gap).toEqual({ n: 0, value: null, ci95: null });
});

it("an AUROC has no interval with under five wrong answers", () => {
  const [few, enough] = [13, 14].map((count) => scoreJudged(RECORDS.slice(0, count)).auroc.judged);
  expect([few, enough]).toMatchObject([
    { value: expect.any(Number), ci95: null },
    { ci95: expect.any(Array) },
  ]);
});

it("a bad record is named", () => {
  expect(() => scoreJudged([{ ...RECORDS[0], grades: [1, 2, 9] }])).toThrow(/Record 0 \(a0\) has grades/);
  expect(() => expertAgreement([{ judged: 3, experts: [] }])).toThrow(/Rationale 0 has experts/);
});

it("one expert has no others to agree with, and a judge that never varies has no r", () => {
  const { judge, expert, self } = expertAgreement(
    [1, 2, 4].map((grade) => ({ judged: 3.5, experts: [grade] })),
  );
  expect([judge.r.value, judge.distance.value, expert.r.n, self.r.n]).toEqual([null, 1.5, 0, 0]);
});

it.skipIf(!hasRealData)("agreement with the paper's five astronomers is SciPy's", () => {
  const [, ...rows] = readFileSync(realData("human/expert-grades-h.csv"), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  // The judge's grades are made up.
  const rationales = [...Map.groupBy(rows, (row) => row[2]).values()].map((given, index) => ({
    judged: (given[0][4] === "true" ? 2.5 : 1.5) + (index % 3) / 2,
    experts: given.map((row) => Number(row[6])),
  }));
  const { judge, expert, judgeAsExpert } = expertAgreement(rationales, { resamples: 40_000 });
  expectLike(judge.r, [0.6576380409988083, 0.264, 0.9]);
  expectLike(judge.bias, [-0.6846153846153846, -1.092, -0.223]);
  expectLike(expert.r, [0.5565551808121703, 0.212, 0.721]);
  expectLike(expert.distance, [0.9769230769230769, 0.746, 1.215]);
  expectLike(judgeAsExpert.r, [0.6404165732178682, 0.253, 0.871]);
  expectLike(judgeAsExpert.distance, [0.9307692307692308, 0.662, 1.208]);
  expect(expert.r.n).toBe(13);
});
