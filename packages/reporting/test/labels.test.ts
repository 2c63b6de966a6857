import { proportion } from "@aab/metrics";
import { expect, it } from "vitest";
import {
  auditDetailTables,
  baselinesTable,
  labelComparisonTables,
  matchedTablesTables,
} from "../src/index.ts";
import { half, headingsOf, rowsOf } from "./made-up.ts";

const HALF = "50.00% ± 11.18 | 29.9% to 70.1%";
const AUDIT = {
  dataset: { name: "mine" },
  chance: 0.2,
  shortcuts: { metadata: half, dates: half, tree: half, pixels: null, lightCurve: half },
  evidence: { horizon: 5, allow: [] },
  rules: [{ when: "fwhm ≤ 2", label: "bogus", alerts: 1200, right: 900 }],
  classes: [
    { label: "SN", alerts: 10, nights: 4, medianDeltajd: 2.6, idPrefixes: { a: 1, b: 4, c: 2, d: 3 } },
  ],
  missing: [{ field: "sgmag1", absent: 1, unmeasured: 7 }],
};

it("lists only the baselines that an audit trained", () => {
  expect(rowsOf(baselinesTable(AUDIT))).toEqual([
    `Forest on the 17 packet fields | ${HALF}`,
    `Tree of three questions | ${HALF}`,
    `Forest on the two dates | ${HALF}`,
    `Forest on the light curve (+5 d) | ${HALF}`,
    "Chance (always the largest class) | 20.00% | –",
  ]);
});

it("has a column for the value that means no measurement only where the survey has one", () => {
  const tables = auditDetailTables(AUDIT);
  expect([...tables.flatMap(rowsOf), headingsOf(tables[2])]).toEqual([
    "fwhm ≤ 2 | bogus | 900 of 1,200",
    "SN | 10 | 4 | 3 | b (4), d (3), c (2)",
    "sgmag1 | 1 | 7",
    "Field | N/A | -999",
  ]);
  const classes = [{ ...AUDIT.classes[0], alertNights: 9 }];
  expect(
    auditDetailTables({ ...AUDIT, classes, dataset: { survey: "rubin" } })
      .slice(1)
      .flatMap(rowsOf),
  ).toEqual(["SN | 10 | 4 | 9 | 3 | b (4), d (3), c (2)", "sgmag1 | 1"]);
});

it("letters each set of labels, and names the run only among several", () => {
  const labelComparison = {
    sets: [
      { labelSource: "TNS", labelKind: "spectra", labelled: 20, accuracy: half },
      { labelSource: null, labelKind: "not stated", labelled: 20, accuracy: half },
    ],
    pairs: [{ sets: [0, 1], agreement: half, accuracy: [proportion(5, 20), proportion(15, 20)] }],
  };
  const [sets, pairs] = labelComparisonTables([{ name: "a", labelComparison }]);
  expect([rowsOf(sets)[0], ...rowsOf(pairs), pairs.note]).toEqual([
    "A | spectra | TNS | 20 | 50.00% | 29.9% to 70.1%",
    "A and B | 10 of 20 | 50.00% | 29.9% to 70.1% | 25.00% | 75.00%",
    "A: from spectra; TNS. B: of a kind that is not stated; of unknown source.",
  ]);
  const without = { name: "b", labelComparison: null };
  expect(rowsOf(labelComparisonTables([{ name: "a", labelComparison }, without])[0])[0]).toMatch(
    /^a \| A \|/,
  );
  expect(labelComparisonTables([without])).toEqual([]);
});

it("gives chance matches only for a table that was matched by position", () => {
  const counts = {
    rows: 5000,
    found: { byId: 4, byPosition: 3 },
    typed: { byId: 2, byPosition: 1 },
    labelled: 3,
  };
  const byId = { ...counts, table: "mine", kind: null, radius: null, chance: null };
  const placed = {
    ...counts,
    table: "gcvs",
    kind: "catalogues",
    radius: 1.5,
    chance: { rate: 0.00125, expected: 0.2 },
  };
  expect(matchedTablesTables([byId, placed]).map(rowsOf)).toEqual([
    ["mine | not stated | 5,000 | 4 | 2 | 3 | 1 | 3", "gcvs | catalogues | 5,000 | 4 | 2 | 3 | 1 | 3"],
    ["gcvs | 1.5 | 0.125% | 0.2"],
  ]);
  expect(matchedTablesTables([byId])).toHaveLength(1);
});
