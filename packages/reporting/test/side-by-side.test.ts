import { compare, compareByClass, rank } from "@aab/metrics";
import { expect, it } from "vitest";
import {
  chartedMeasured,
  classLeadersTable,
  comparisonTable,
  honestyTable,
  leaderboardTable,
  pairTestsTable,
  perClassTable,
  stagesTable,
  thinkingTable,
} from "../src/index.ts";
import { GOOD, good, POOR, poor, rowsOf } from "./made-up.ts";

const charted = [chartedMeasured(good), chartedMeasured(poor)];

it("shows a tie as a range, and a cost only as far as it is known", () => {
  const table = leaderboardTable([
    { ...good, rank: { best: 1, worst: 2 } },
    { ...poor, rank: { best: 3, worst: 3 }, spending: { knownUsd: 1, maybeUsd: 0.05, unpriced: 0 } },
    { ...poor, rank: null, spending: { knownUsd: 1, maybeUsd: 0, unpriced: 1 } },
  ]);
  expect(rowsOf(table)).toEqual([
    "1–2 | good | 70.00% ± 10.25 | 48.1% to 85.5% | 1 | 4.579 | $5.00 | 250 | –",
    "3 | poor | 20.00% ± 8.94 | 8.1% to 41.6% | 0 | 4.000 | $1.00 (+ up to $0.0500) | 250 | –",
    "– | poor | 20.00% ± 8.94 | 8.1% to 41.6% | 0 | 4.000 | – | 250 | –",
  ]);
});

it("gives accuracy by class and by stage", () => {
  expect(rowsOf(perClassTable([good, poor]))).toEqual([
    "good | 75.0% | 50.0% | 100.0% | 75.0% | 50.0%",
    "poor | 100.0% | 0.0% | 0.0% | 0.0% | 0.0%",
  ]);
  expect(rowsOf(stagesTable(charted))[1]).toBe(
    "poor | 80.00% ± 8.94 | 60.00% ± 10.95 | 20.00% ± 8.94 | 33.33% ± 13.61 | 0.167",
  );
});

it("has no correlation for a run that always gives itself one score", () => {
  const table = honestyTable([poor]);
  expect(rowsOf(table)[0]).toMatch(
    /^poor \| 20 \| 16 \| 0\.000 \| – \| 0\.500 \| 0\.600 \(.*\) \| 0\.520 \(.*\) \| −2\.250$/,
  );
  expect(table.note).toContain("say next to nothing");
});

it("names each class's leader, which takes two runs", () => {
  expect(rowsOf(classLeadersTable(charted)).slice(0, 2)).toEqual([
    "SN | poor | 100.00% ± 0.00 | good | +25.00 ± 21.65 | 1.15",
    "AGN | good | 50.00% ± 25.00 | poor | +50.00 ± 25.00 | 2.00",
  ]);
  expect(classLeadersTable(charted.slice(1)).rows).toEqual([]);
});

it("tests a difference as independent for the paper, and as paired for the ranks", () => {
  const [think, noThink] = charted;
  expect(rowsOf(thinkingTable([{ family: "m", think, noThink }]))).toEqual([
    "m | 70.00% ± 10.25 | 20.00% ± 8.94 | +50.00 | 13.60 | 3.68",
  ]);
  // 11 against 1, so p is 2 × 13 / 4096.
  expect(rowsOf(pairTestsTable(["good", "poor"], rank([GOOD, POOR]).pairs))).toEqual([
    "good | poor | +50.00 | 0.00635 | 0.00635",
  ]);
  const [all, , , stars] = rowsOf(
    comparisonTable({ ...compare(POOR, GOOD), perClass: compareByClass(POOR, GOOD) }),
  );
  expect(all).toBe("All | 20 | 20.00% | 70.00% | −50.00 | −74.9 to −12.2 | 1 | 11 | 0.00635 | –");
  expect(stars).toMatch(/^True VS .* \| 0 \| 4 \| 0\.125 \| 0\.625$/);
});
