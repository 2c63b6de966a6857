import { scoreFacts } from "@aab/metrics";
import { expect, it } from "vitest";
import { factsSideBySideTable, factTables } from "../src/index.ts";

const claim = (verdict) => ({ field: "fwhm", verdict });
const runOf = (name, claims, against = "dataset") => ({
  name,
  complete: true,
  variant: {},
  alertsHref: ({ misquotes }) => `#${misquotes}`,
  flags: { askedAgain: {}, adopted: [] },
  facts: { against, ...scoreFacts([{ label: "SN", predicted: "SN", claims }]) },
});
const texts = ({ rows }) => rows.map((row) => row.map(({ text }) => text));
const [misquoting, silent] = [runOf("a", [claim("right"), claim("wrong")]), runOf("b", [], "part A")];

it("gives a run's figures with their counts, and its claims by field", () => {
  const [figures, byField] = factTables(misquoting).map(texts);
  expect(figures.map((row) => row.slice(0, 3))).toEqual([
    ["Wrong claims", "1 of 2", "50.00%"],
    ["Replies with a wrong claim", "1 of 1", "100.00%"],
    ["Accuracy with a wrong claim", "1 of 1", "100.00%"],
  ]);
  expect(byField).toMatchObject([["fwhm", "1 of 2", "50.00%", expect.any(String)]]);
});

it("shows no share for a run that was not checked, and says that its dataset is gone", () => {
  const [alone] = factTables(silent);
  expect([texts(alone), alone.note]).toEqual([
    [["1", expect.stringContaining("not checked")]],
    expect.stringContaining("The dataset is gone"),
  ]);
  const beside = factsSideBySideTable([misquoting, silent]);
  expect(beside.rows.map((row) => [row[3].text, row[3].value])).toEqual([
    ["50.00%", 0.5],
    ["–", null],
  ]);
  expect(beside.note).toContain("Not checked, for want of a claim: b. The dataset of b is gone");
  expect(factsSideBySideTable([silent]).rows).toEqual([]);
});

it("leads from each count of wrong claims to their replies", () => {
  const tables = [...factTables(misquoting), factsSideBySideTable([misquoting])];
  expect(tables.map(({ rows }) => rows.flat().flatMap(({ href }) => href ?? []))).toEqual([
    ["#any field", "#any field"],
    ["#fwhm"],
    ["#any field"],
  ]);
});

it("gives no share when few rationales could be checked, and says why", () => {
  const records = Array.from({ length: 40 }, (_, at) => ({
    label: "SN",
    predicted: "SN",
    claims: at < 3 ? [claim("right")] : [],
  }));
  const run = { ...misquoting, variant: { evidence: {} }, facts: scoreFacts(records) };
  const tables = [...factTables(run), factsSideBySideTable([run])];
  expect(tables.map(texts).join()).not.toContain("%");
  expect(tables[0].note).toMatch(/^Rationales with a checked claim: 3 of 40. That is too few.*light curve/);
  expect([texts(tables[2])[0][1], tables[2].note]).toEqual(["3 of 40", expect.stringContaining("No share")]);
});
