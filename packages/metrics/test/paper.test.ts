import { readFileSync } from "node:fs";
import { hasRealData, realData } from "@aab/testkit";
import { describe, expect, it } from "vitest";
import { cronbachAlpha, mcnemar, score, secondPass } from "../src/index.ts";
import { OPUS_LIKE, pairedRuns, percent, RIGHT, times, WRONG, withError } from "./records.ts";

describe("Opus 4.7 think's count table", () => {
  const { all, answered, confusion } = score(OPUS_LIKE);
  it("gives its row of Table 1", () => {
    expect(
      [all.stage1, all.stage2, all.stage3, all.stage3GivenAstrophysical, all.accuracy].map(percent),
    ).toEqual(["86.60", "81.60", "66.80", "60.78", "60.60"]);
    expect([all.macroF1.toFixed(3), withError(all.accuracy)]).toEqual(["0.558", "60.60 ± 1.26"]);
    expect(all.stage3GivenRouted).toMatchObject({ k: 547, n: 862 });
    expect(answered).toEqual(all);
  });
  it("gives Table 9", () => {
    expect(Object.values(all.perClass).map(withError)).toEqual([
      "84.00 ± 2.12",
      "7.33 ± 1.51",
      "91.00 ± 1.65",
      "57.33 ± 2.86",
      "63.33 ± 2.78",
    ]);
  });
  it("gives Table 11", () => {
    const rows = ["SN", "VS", "AGN"].map((name) =>
      Object.values(all.subclasses[name])
        .map((figure) => figure.toFixed(3))
        .join(" "),
    );
    expect(rows).toEqual(["1.000 0.840 0.913", "0.489 0.910 0.636", "0.423 0.073 0.125"]);
  });
  it("gives Table 12", () => {
    const rows = ["SN", "VS", "AGN"].map((truth) =>
      ["SN", "VS", "AGN", "N/A"].map((given) => confusion.stage3[truth][given]),
    );
    expect(rows).toEqual([
      [252, 11, 30, 7],
      [0, 273, 0, 27],
      [0, 274, 22, 4],
    ]);
  });
});

it("scores 119 right of 317 readable of 1,500 in both views", () => {
  const { all, answered } = score([
    ...times(119, RIGHT),
    ...times(198, WRONG),
    ...times(1183, { label: "SN", predicted: null, outcome: "truncated" }),
  ]);
  expect([percent(all.accuracy), percent(answered.accuracy)]).toEqual(["7.93", "37.54"]);
});

it.each([
  [6, 3, "0.508"],
  [4, 3, "1.00"],
  [0, 0, "1.00"],
  [10, 0, "0.00195"],
  [15, 0, "0.0000610"],
])("gives Table 16's p for %i repaired and %i broken", (repaired, broken, p) =>
  expect(mcnemar(repaired, broken).toPrecision(3)).toBe(p),
);

it("gives GPT-5.4 high's flows in Table 16", () => {
  const pass = secondPass(...pairedRuns({ both: 13, onlyFirst: 3, onlySecond: 6, neither: 13 }));
  expect(
    [pass.before, pass.after, { value: pass.delta }, pass.correction, pass.damage, pass.persistence].map(
      percent,
    ),
  ).toEqual(["45.71", "54.29", "8.57", "31.58", "18.75", "68.42"]);
  expect(pass.p).toBeCloseTo(0.508, 3);
});

it.skipIf(!hasRealData)("gives α = 0.856 for the astronomers' grades", () => {
  const rows = readFileSync(realData("human/expert-grades-h.csv"), "utf8")
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split(","));
  const table = [...Map.groupBy(rows, (row) => row[3]).values()].map((grades) =>
    grades.map((row) => Number(row[6])),
  );
  expect(cronbachAlpha(table).toFixed(3)).toBe("0.856");
});
