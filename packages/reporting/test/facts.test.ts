import { scoreFacts } from "@aab/metrics";
import { expect, it } from "vitest";
import { factsSideBySideTable, factTables } from "../src/index.ts";

const claim = (verdict) => ({ field: "fwhm", verdict });
const runOf = (name, claims, against = "dataset") => ({
  name,
  complete: true,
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
  expect(beside.rows.map((row) => [row[2].text, row[2].value])).toEqual([
    ["50.00%", 0.5],
    ["–", null],
  ]);
  expect(beside.note).toContain("Not checked, for want of a claim: b. The dataset of b is gone");
  expect(factsSideBySideTable([silent]).rows).toEqual([]);
});
