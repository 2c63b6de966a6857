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

it("a judge's AUROC of self-scores is the run's own", () => {
  const { auroc, aurocCi95 } = score(RECORDS).calibration;
  expect(scoreJudged(RECORDS).auroc).toMatchObject({
    right: 72,
    self: { n: 120, value: auroc, ci95: aurocCi95 },
  });
});

it("order changes nothing", () => expect(scoreJudged(RECORDS.toReversed())).toEqual(scoreJudged(RECORDS)));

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
  const { judge, expert, judgeAsExpert } = expertAgreement(rationales);
  const figures = [judge.r, judge.bias, expert.r, expert.distance, judgeAsExpert.r, judgeAsExpert.distance];
  expect(figures.map(({ value }) => value)).toEqual(
    [
      0.6576380409988083, -0.6846153846153846, 0.5565551808121703, 0.9769230769230769, 0.6404165732178682,
      0.9307692307692308,
    ].map((value) => expect.closeTo(value, 12)),
  );
  expect(expert.r.n).toBe(13);
});
