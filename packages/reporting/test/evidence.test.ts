import { accuracyByWait, evidenceGain, toolUse } from "@aab/metrics";
import { expect, it } from "vitest";
import { gainTables, toolsTable, waitTable } from "../src/index.ts";
import { GOOD, headingsOf, POOR, rowsOf } from "./made-up.ts";

const NAMED = { model: "m", evidence: "light curve" };

it("prices a gain, and claims no interval for a class whose alerts all did the same", () => {
  const gain = { ...evidenceGain(GOOD, POOR), ci95: [0.2, 0.75] };
  const [overall, byClass] = gainTables([{ ...NAMED, gain }]);
  expect(rowsOf(overall)).toEqual([
    "m | light curve | 20 | 20.0% | 70.0% | +50.0 (+20.0 to +75.0) | 0.00635 | $0.20 | $0.40",
  ]);
  expect(byClass.rows[0][4].text).toBe("+100.0 (all 4 alike)");
});

it("measures each wait against the shortest", () => {
  const waits = accuracyByWait([
    { days: 7, records: GOOD },
    { days: 0, records: POOR },
  ]);
  expect(rowsOf(waitTable([{ ...NAMED, waits }]))).toEqual([
    "m | light curve | 0 | 20 | 20.0% | 8.1% to 41.6% | –",
    expect.stringMatching(/^m \| light curve \| 7 \| 20 \| 70\.0% \| 48\.1% to 85\.5% \| \+50\.0 \(\+/),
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
