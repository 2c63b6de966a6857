import { proportion } from "@aab/metrics";
import { expect, it } from "vitest";
import { MISLED_BIAS, strataSideBySideTables, strataTable } from "../src/index.ts";
import { headingsOf, rowsOf } from "./made-up.ts";

const stratum = (name, right) => ({
  name,
  definition: "some",
  alerts: 10,
  classes: { SN: 3, AGN: 0, VS: 7, asteroid: 0, bogus: 0 },
  chance: 0.7,
  accuracy: proportion(right, 10),
});

it("gives a stratum's accuracy with its size, its classes and its chance, and says what age is", () => {
  const table = strataTable([stratum("old", 5)]);
  expect(rowsOf(table)).toEqual(["old: some | 10 | 50.0% | 23.7% to 76.3% | 70.0% | VS 7, SN 3"]);
  expect(table.note).toContain("not deltajd");
  expect(table.note).not.toContain("biased");
});

it("sets runs side by side, though one lacks a stratum, and says how an audit's strata are biased", () => {
  const [accuracies, classes] = strataSideBySideTables([
    { name: "lost", strata: [stratum("dates-wrong", 1)] },
    { name: "kept", strata: [stratum("old", 5), stratum("dates-wrong", 2)] },
  ]);
  expect([headingsOf(accuracies), ...rowsOf(accuracies)]).toEqual([
    "Run | old (10) | dates-wrong (10)",
    "lost | – | 10.0%",
    "kept | 50.0% | 20.0%",
    "Always the largest class | 70.0% | 70.0%",
  ]);
  expect(accuracies.note).toContain(MISLED_BIAS);
  expect(rowsOf(classes)[1]).toBe("dates-wrong: some | 10 | VS 7, SN 3");
  expect(strataSideBySideTables([{ name: "lost", strata: [] }])).toEqual([]);
});
