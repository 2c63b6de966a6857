import { scoreGrades, scorePeople } from "@aab/metrics";
import { expect, it } from "vitest";
import { reviewTables } from "../src/index.ts";

const tableOf = (id, parts) =>
  reviewTables({ synthetic: true, people: null, models: [], grades: null, ...parts }).find(
    (table) => table.id === id,
  );

it("says which classes macro-F1 covers", () => {
  const people = scorePeople([{ rater: "R1", id: "1", label: "SN", answer: "SN" }]);
  const { columns, note } = tableOf("same-alerts", { people });
  expect(columns.at(-1).heading).toBe("Macro-F1 (SN, AGN, VS)");
  expect(note).toContain("three of the five classes");
});

it("gives marks for each model, and only the pooled ones of an older review", () => {
  const grades = scoreGrades(
    [2, 8].map((flawed) => ({
      ...{ rater: "R1", id: "1", model: `m${flawed}`, grade: 3 },
      marks: [{ field: "alternative_analysis", characters: 10, correct: 0, partly: 0, flawed }],
    })),
  );
  const flawed = (given) =>
    tableOf("marks", { grades: given }).rows.map((row) => `${row[0].text} ${row.at(-2).text}`);
  expect(flawed(grades)).toEqual(["m2 20.00%", "m8 80.00%", "All models 50.00%"]);
  expect(flawed({ ...grades, marksByModel: undefined })).toEqual(["All models 50.00%"]);
});
