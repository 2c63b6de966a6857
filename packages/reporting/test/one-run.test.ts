import { secondPass } from "@aab/metrics";
import { expect, it } from "vitest";
import { caveats, classMixTable, markedName, runTables, secondPassTable } from "../src/index.ts";
import { byId, GOOD, good, POOR, rowsOf, runOf } from "./made-up.ts";

const tables = byId(runTables(good, (truth, predicted) => `#${truth}-${predicted}`));

it("counts outcomes, and leaves out the tables that have nothing to show", () => {
  expect(rowsOf(tables.outcomes)).toEqual(["19 | 0 | 0 | 1 | 0 | 0 | 2 | 1"]);
  expect([tables.grounding, tables.repeats]).toEqual([undefined, undefined]);
  const unlabelled = GOOD.map((record) => ({ ...record, label: null }));
  expect(runTables(runOf("night", unlabelled)).map(({ id }) => id)).toEqual(["outcomes", "usage"]);
});

it("counts an unreadable reply as wrong, and sets the answered beside it", () => {
  const rows = rowsOf(tables.classification);
  expect([rows[0], rows[2], rows[6]]).toEqual([
    "Accuracy | 70.00% ± 10.25 | 48.1% to 85.5% | 14 of 20 | 73.68% ± 10.10",
    "True AGN | 50.00% ± 25.00 | 15.0% to 85.0% | 2 of 4 | 66.67% ± 27.22",
    "Stage 1 | 80.00% ± 8.94 | 58.4% to 91.9% | 16 of 20 | 84.21% ± 8.37",
  ]);
});

it("puts true classes in rows, and links only the cells that hold alerts", () => {
  expect(rowsOf(tables.confusion)).toEqual([
    "SN | 3 | 1 | 0 | 0 | 0 | 0",
    "AGN | 0 | 2 | 1 | 0 | 0 | 1",
    "VS | 0 | 0 | 4 | 0 | 0 | 0",
    "asteroid | 0 | 0 | 0 | 3 | 1 | 0",
    "bogus | 2 | 0 | 0 | 0 | 2 | 0",
  ]);
  expect(tables.confusion.rows[4].flatMap(({ href }) => href ?? [])).toEqual(["#bogus-SN", "#bogus-bogus"]);
  expect(rowsOf(tables["confusion-stage3"])[1]).toBe("AGN | 0 | 2 | 1 | 0 | 1");
});

it("gives precision, recall and F1 over the three subclasses", () => {
  expect(rowsOf(tables.subclasses)).toEqual([
    "SN | 1.000 | 0.750 | 0.857 | 0.750 | 0.857",
    "AGN | 0.667 | 0.500 | 0.571 | 0.667 | 0.667",
    "VS | 0.800 | 1.000 | 0.889 | 1.000 | 0.889",
  ]);
  expect(tables.subclasses.note).toMatch(
    /^Macro-F1 is 0\.772 over all replies and 0\.804 over .* too few cases/,
  );
});

it("shows how far self-scores tell right from wrong", () => {
  expect(rowsOf(tables["self-score"])).toEqual(["4.579 | 78.95% ± 9.35 | 15 of 19"]);
  const [row] = rowsOf(tables.calibration);
  expect(row.replace(/\(\S+ to \S+\)/g, "(…)")).toBe(
    "Self-score | 19 | 5 | +1.600 (…) | +0.864 ± 0.250 | 0.900 (…) | 0.179 (…) | 0.128 (…) | 0.338",
  );
  const { gapCi95, aurocCi95, eceCi95, brierCi95 } = good.calibration;
  expect(
    [3, 5, 6, 7]
      .map((at) => tables.calibration.rows[0][at].details)
      .map((cell) => [cell["95% low"], cell["95% high"]]),
  ).toEqual([gapCi95, aurocCi95, eceCi95, brierCi95]);
  expect(rowsOf(tables["confidence-bins"])).toContain(
    "Self-score 4 | 93.33% ± 6.44 | 15 | 0.00% ± 0.00 | 4 | small bin",
  );
});

it("adds up tokens, time and money, and says what was spent beyond the replies", () => {
  expect(rowsOf(tables.usage)).toEqual([
    "Input tokens | 20 | 1,000 | 1,000 | 1,000 | 20,000",
    "Output tokens | 20 | 250 | 250 | 400 | 5,000",
    "Latency | 20 | 2.0 s | 2.0 s | 2.0 s | 40.0 s",
    "Cost | 20 | $0.25 | $0.25 | $0.25 | $5.00",
  ]);
  const { usage } = byId(runTables({ ...good, spending: { knownUsd: 6, unpriced: 0 } }));
  expect(usage.note).toBe("With requests that failed or were set aside, the known cost is $6.00.");
});

it("sets a second pass against the first", () => {
  expect(rowsOf(secondPassTable(secondPass(POOR, GOOD))).slice(0, 13)).toEqual([
    "Alerts asked twice | 20",
    "Accuracy, first pass | 20.00%",
    "Accuracy, this pass | 70.00%",
    "Change, in points | +50.00",
    "Its 95% interval | +12.2 to +74.9",
    "Wrong, then right | 11",
    "Right, then wrong | 1",
    "Right both times | 3",
    "Wrong both times | 5",
    "Correction, of those wrong at first | 68.75%",
    "Damage, of those right at first | 25.00%",
    "Persistence, of those wrong at first | 31.25%",
    "McNemar's exact p | 0.00635",
  ]);
});

it("turns a class mix's weights into shares", () => {
  const table = classMixTable({ SN: 1, bogus: 3 }, { ...NONE, SN: 1 / 3 }, { ...NONE, SN: [0.1, 0.6] });
  expect(rowsOf(table).slice(0, 2)).toEqual(["SN | 25.00% | 33.33% | 10.0% to 60.0%", "AGN | 0.00% | – | –"]);
});
const NONE = { SN: null, AGN: null, VS: null, asteroid: null, bogus: null };

it("marks a run that is less than its name says, and names no flag in its advice", () => {
  expect([markedName(good), caveats(good)]).toEqual(["good", []]);
  const records = [...GOOD, { id: "late", label: "SN", predicted: null, outcome: "pending" }];
  const run = runOf("m", records, { flags: { blank: 2, unwantedReasoning: 3 } });
  expect(markedName(run)).toBe("m (unfinished: 1 pending; reasoned anyway; empty replies)");
  expect(caveats(run)).toEqual([
    expect.stringMatching(/^m is mislabelled: 3 of its replies.* Check `server`\.$/),
    expect.stringMatching(/^The server sent 2 empty replies to m\..* with `askAgain` empty\.$/),
    expect.stringMatching(/^m is unfinished: 1 pending/),
  ]);
});
