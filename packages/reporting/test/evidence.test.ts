import { accuracyByWait, evidenceGain, toolUse } from "@aab/metrics";
import { expect, it } from "vitest";
import { gainByClassTable, toolsTable, waitTable } from "../src/index.ts";
import { GOOD, headingsOf, POOR, rowsOf } from "./made-up.ts";

const NAMED = { model: "m", evidence: "light curve" };

it("stars a class's gain only if it survives among all the rows of the table", () => {
  const many = (records) => [0, 1].flatMap((copy) => records.map((one) => ({ ...one, id: one.id + copy })));
  const row = () => ({ ...NAMED, gain: evidenceGain(many(GOOD), many(POOR)) });
  // All 8 variable stars are gained, so p is 2 / 256. That survives among 5 tests, and not among 10.
  const stars = (rows) => gainByClassTable(rows).rows[0][4];
  expect(stars([row()]).text).toMatch(/^\+100\.0\* \(\+/);
  expect(stars([row(), row()])).toMatchObject({
    text: expect.stringMatching(/^\+100\.0 \(\+/),
    details: { p: expect.closeTo(2 / 256, 9), "corrected p": expect.closeTo(20 / 256, 9) },
  });
});

it("measures each wait against the shortest", () => {
  const waits = accuracyByWait([
    { days: 7, records: GOOD },
    { days: 0, records: POOR },
  ]);
  waits[1].gain.adjustedP = 0.01;
  expect(rowsOf(waitTable([{ ...NAMED, waits }]))).toEqual([
    "m | light curve | 0 | 20 | 20.0% | 8.1% to 41.6% | –",
    expect.stringMatching(/^m \| light curve \| 7 \| 20 \| 70\.0% \| 48\.1% to 85\.5% \| \+50\.0\* \(\+/),
  ]);
});

it("counts a tool's calls, with a model and a gain only where there is one to show", () => {
  const records = GOOD.map((record) => ({
    ...record,
    toolCalls: record.label === "SN" ? ["look", "look"] : [],
  }));
  const alone = toolsTable([{ model: "m", use: toolUse(records, ["look"]) }]);
  expect([headingsOf(alone), ...rowsOf(alone)]).toEqual([
    "Tool | Share of answers | Answers | Calls | Accuracy",
    "look | 20.0% | 4 | 8 | 75.0%",
    "any | 20.0% | 4 | 8 | 75.0%",
    "none | 80.0% | 16 | 0 | 68.8%",
  ]);
  const paired = toolsTable([{ model: "m", href: "m.html", use: toolUse(records, ["look"], POOR) }]);
  expect(headingsOf(paired)).toBe(`Model | ${headingsOf(alone)} | Gain (95% interval)`);
});
