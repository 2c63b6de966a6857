import { proportion, secondPass } from "@aab/metrics";
import { expect, it } from "vitest";
import { toCsv } from "../src/formats/index.ts";
import {
  describeAlerts,
  hintOf,
  intervalCell,
  passesPublished,
  passMeasured,
  pointsCell,
  proportionCell,
  secondPassesTables,
  tabulate,
} from "../src/index.ts";
import { GOOD, POOR, PUBLISHED } from "./made-up.ts";

const csvOf = (cell) =>
  toCsv(tabulate({ id: "t", title: "T" }, [cell], [{ heading: "X", cell: (given) => given }]));

it("exports a difference in the points that it shows", () => {
  expect([pointsCell(-0.25, 0.125).text, csvOf(pointsCell(-0.25, 0.125))]).toEqual([
    "−25.00 ± 12.50",
    "X,X: se,X: unit\n-25,12.5,points\n",
  ]);
});

it("exports both ends of an interval", () => {
  expect(csvOf(intervalCell([0.25, 0.5]))).toBe("X: low,X: high,X: unit\n0.25,0.5,proportion\n");
  expect(csvOf(intervalCell([-0.25, 0.5], true))).toBe("X: low,X: high,X: unit\n-25,50,points\n");
});

it("keeps the counts and the interval behind a bare percentage", () => {
  expect(hintOf(proportionCell(proportion(0, 30)))).toBe("0 of 30; 95% interval 0.0% to 11.4%");
});

it("names the alerts that a score is over", () => {
  const dataset = { name: "night", alerts: 170, simulated: false, official: false, labelSource: null };
  expect(describeAlerts({ alerts: 170, unlabelled: 13, dataset })).toBe(
    "the 157 with a label among 170 alerts of night",
  );
});

it("gives Tables 16 and 17 of a second pass, and corrects the measured rows for one another", () => {
  const pass = passMeasured("m", secondPass(POOR, GOOD));
  const [three] = secondPassesTables([pass, pass, ...passesPublished(PUBLISHED.runs)]);
  expect(three.rows.map((row) => `${row[8].text} ${row[9].text}`)).toEqual([
    "0.00635 0.0127",
    "0.00635 0.0127",
    "0.0129 –",
  ]);
  const [changes, flows] = secondPassesTables([pass]).map(({ rows }) => rows[0].map(({ text }) => text));
  expect(changes.slice(1, 8)).toEqual(["20", "20.00%", "70.00%", "+50.00", "68.75%", "25.00%", "31.25%"]);
  expect(flows).toEqual(["m", "20", "11", "1"]);
});
