import { compare, compareHonesty, proportion } from "@aab/metrics";
import { expect, it } from "vitest";
import { answerTo, caveats, suiteTable, verdictsOf } from "../src/index.ts";
import { GOOD, good, POOR, rowsOf, runOf } from "./made-up.ts";

const effect = (model, delta, p, adjustedP = p, smallestDifference = null) => ({
  ...{ name: `${model} in full`, shortName: model, model, delta, p, adjustedP, smallestDifference },
});

it.each([
  [
    [effect("a", 0.1, 0.001), effect("b", -0.08, 0.01)],
    "Yes, for a (+10.0 points). But it does worse for b (−8.0 points).",
  ],
  [[effect("a", -0.1, 0.001)], "No, it does worse for a (−10.0 points)."],
  [
    [effect("a", 0.1, 0.03, 0.06)],
    "The alerts cannot tell for a (+10.0 points). It would pass a test alone, but not among so many.",
  ],
  [
    [effect("a", 0.1, 0.125, 0.125, 0.15)],
    "The alerts cannot tell for a (+10.0 points). Even tested alone, it would take a change of about 15.0 points to show.",
  ],
  [
    [effect("a", 0.5, 0.5)],
    "The alerts cannot tell for a (+50.0 points). They are too few to show any change.",
  ],
  [[effect("a", 0.1, 0), effect("a", 0.2, 0)], "Yes, for a in full (+10.0 points) and a in full (+20.0)."],
  [
    [..."abcd"].map((model, at) => effect(model, 0.1 + at / 10, 0)),
    "Yes, in all 4 comparisons (+10.0 to +40.0 points).",
  ],
])("claims only what survives correction: %#", (effects, sentence) =>
  expect(answerTo(effects)).toBe(sentence),
);

it("says in a cell when it, or its change, is over fewer alerts", () => {
  const cell = (condition, alerts, change) => ({
    name: "m",
    condition,
    alerts,
    accuracy: proportion(alerts / 2, alerts),
    change,
  });
  const change = (n, adjustedP) => ({ n, delta: -0.1, ci95: [-0.2, -0.01], p: 0.01, adjustedP });
  const rows = [
    [
      cell("standard", 100, null),
      cell("blind", 100, change(100, 0.02)),
      cell("no image", 40, change(40, 0.06)),
    ],
    [cell("standard", 40, null), cell("blind", 100, change(40, 0.06))],
  ];
  const conditions = ["standard", "blind", "no image"];
  expect(rowsOf(suiteTable({ rows, conditions, changes: [], mixedHosts: [] }))).toEqual([
    "m | 50.0% | 50.0% (−10.0*) | 50.0% of 40 (−10.0)",
    "m | 50.0% of 40 | 50.0% (−10.0 on 40) | ",
  ]);
});

it("says what an undecided comparison could have shown", () => {
  const verdicts = (first, second) =>
    verdictsOf({
      ...compare(first, second),
      honesty: compareHonesty(first, second),
      runs: [{ cluster: "object" }],
    });
  expect(verdicts(POOR, GOOD)[0]).toBe("The second run is the more accurate, by 50.0 points.");
  expect(verdicts(GOOD, GOOD)).toEqual([
    "On 20 objects, the two runs cannot be told apart in accuracy. It would take a difference of about 30.0 points to show.",
    "These alerts cannot tell which run knows its mistakes better.",
  ]);
  expect(verdicts(GOOD.slice(0, 5), GOOD.slice(0, 5))).toEqual([
    "On 5 objects, the two runs cannot be told apart in accuracy. They are too few to show any difference.",
    "There are too few independent cases, right or wrong, to tell which run knows its mistakes better.",
  ]);
});

it("says how many cases there are, and where they are too few", () => {
  const byNight = (nightOf) =>
    caveats(
      runOf(
        "m",
        GOOD.map((record, at) => ({ ...record, cluster: nightOf(record, at) })),
        { cluster: "night" },
      ),
    ).join();
  const large = GOOD.flatMap((record) =>
    [0, 1, 2, 3, 4].map((copy) => ({ ...record, id: record.id + copy, cluster: `${copy}` })),
  );
  expect(caveats(runOf("m", large, { cluster: "night" })).join()).toMatch(
    /100 alerts are of 5 nights.* may be too narrow/,
  );
  const lopsided = large.map((record, at) => ({ ...record, cluster: at < 40 ? "long" : record.id }));
  expect(caveats(runOf("m", lopsided, { cluster: "night" })).join()).toMatch(
    /of 61 nights.* worth about 6 nights/,
  );
  expect(caveats({ ...good, cluster: "object" })).toEqual([]);
  expect(byNight((_, at) => `${at % 3}`)).toMatch(/20 alerts are of 3 nights.* That is too few/);
  expect(byNight(({ label, id }) => (label === "asteroid" ? "one" : id))).toMatch(
    /of 17 nights.* about asteroid \(1 night\)\.$/,
  );
});
