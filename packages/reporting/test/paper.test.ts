import { describe, expect, it } from "vitest";
import * as reporting from "../src/index.ts";
import { good, headingsOf, PUBLISHED, rowsOf } from "./made-up.ts";

const runs = [reporting.chartedMeasured(good, "answered"), reporting.chartedPublished(PUBLISHED.runs[0])];

describe("a measured run beside a published one", () => {
  it.each([
    [
      "Table 1",
      reporting.stagedTable,
      "good | 20 | 19 | 84.21% ± 8.37 | 84.21% ± 8.37 | 78.95% ± 9.35 | 81.82% ± 11.63 | 70.00% ± 10.25 | 0.804",
      "1,500 | 1,490 | 90.00% ± 1.00 | 80.00% ± 1.00 | 70.00% ± 1.00 | 50.00% ± 1.00 | 60.00% ± 1.26 | 0.450",
    ],
    [
      "Table 5",
      reporting.computeTable,
      "good | 20 | – | – | 250 | 400",
      "1,500 | 2.5 h | 6.00 | 1,234 | 5,678",
    ],
    ["Table 8", reporting.selfScoresTable, "good | 19 | 4.579 | 78.95% ± 9.35", "– | 4.250 | 75.00% ± 1.00"],
    [
      "Table 9",
      reporting.classesTable,
      "good | 75.00% ± 21.65 | 66.67% ± 27.22 | 100.00% ± 0.00 | 75.00% ± 21.65 | 50.00% ± 25.00",
      Array(5).fill("60.00% ± 1.00").join(" | "),
    ],
    [
      "Table 11",
      reporting.subclassesTable,
      "good | 11 | 1.000 | 0.750 | 0.857 | 0.667 | 0.667 | 0.667 | 0.800 | 1.000 | 0.889 | 0.804",
      `300 | ${"0.500 | 0.250 | 0.333 | ".repeat(3)}0.450`,
    ],
    [
      "Table 14",
      reporting.calibrationsTable,
      "good | 19 | 70.00% ± 10.25 | +1.6000 | 0.521 | +0.8641",
      "1,490 | 60.00% ± 1.26 | +0.1250 | 0.050 | −0.2500",
    ],
    [
      "Table 15",
      reporting.confidenceBinsTable,
      "good | 93.33% | 15 | 0.00% | 4 | +93.33 | small bin",
      "60.00% | 1,485 | 20.00% | 5 | +40.00 | small bin",
    ],
  ])("%s", (label, tableOf, measured, published) => {
    const table = tableOf(runs);
    expect([table.label, ...rowsOf(table)]).toEqual([label, measured, `theirs (published) | ${published}`]);
  });

  it("Table 12 leaves out the unreadable reply", () => {
    const rows = rowsOf(reporting.confusionsTable(runs));
    expect([rows[1], rows[3]]).toEqual([
      "good | AGN | 0 | 2 | 1 | 0",
      "theirs (published) | SN | 10 | 20 | 30 | 40",
    ]);
  });
});

it("gives settings and the broker's probabilities under the paper's numbers", () => {
  const settings = reporting.settingsTable([
    { name: "a", model: "api/m", reasoning: null, maxTokens: 20000, temperature: 0, host: "here" },
  ]);
  expect([settings.id, settings.label, ...rowsOf(settings)]).toEqual([
    "table-2-to-4",
    "Tables 2 to 4",
    "a | api/m | – | 20,000 | 0.00 | here",
  ]);
  expect(rowsOf(reporting.probabilityTable([{ label: "SN", n: 3, min: 0.5, median: 0.75, max: 1 }]))).toEqual(
    ["SN | 3 | 0.500000 | 1.000000 | 0.750000"],
  );
});

it("works a published second pass's counts back out of its shares", () => {
  const [changes] = reporting.secondPassesTables(reporting.passesPublished(PUBLISHED.runs));
  expect(rowsOf(changes)).toEqual([
    "theirs (published) | 40 | 25.00% | 50.00% | +25.00 | 40.00% | 20.00% | 60.00% | 0.0129 | +0.500 | 1.50 | 50.00% | 25.00% | 75.00%",
  ]);
});

it("marks every published row, and cites the paper", () => {
  const table = reporting.publishedTable(PUBLISHED);
  expect(table.note).toContain("Published in Nobody (2026)");
  expect([...rowsOf(table), ...rowsOf(reporting.publishedLeadersTable(PUBLISHED))]).toEqual([
    "theirs (published) | 60.00% ± 1.00 | 10 | 0.450 | 4.250 | −0.250 | 1,234 | 2.5 h",
    "SN | theirs (published) | 60.00% ± 1.00 | other (published) | +10.00 ± 4.00 | 2.50",
  ]);
});

it("reads the astronomers' votes in each way, beside the models", () => {
  const [raters, sameAlerts] = reporting.publishedPeopleTables(PUBLISHED);
  expect(rowsOf(raters)[1]).toBe("Astronomer 2 (published) | 60.00% ± 15.49 | 6 of 10");
  expect([headingsOf(sameAlerts), ...rowsOf(sameAlerts)]).toEqual([
    "Who | Accuracy | Right | Macro-F1",
    "All votes (published) | 40.00% ± 10.95 | 8 of 20 | –",
    "Votes that name a class (published) | 50.00% ± 12.50 | 8 of 16 | –",
    "Strict majority (published) | 10.00% ± 9.49 | 1 of 10 | 0.200",
    "Best astronomer (published) | 60.00% ± 15.49 | 6 of 10 | –",
    "theirs (published) | 53.33% ± 12.88 | 8 of 15 | 0.400",
  ]);
});
