import { scoreGrades, scorePeople } from "@aab/metrics";
import { expect, it } from "vitest";
import { reviewNotices, reviewTables } from "../src/index.ts";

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

it("quotes no figure that one rater cannot give", () => {
  const people = scorePeople([{ rater: "R1", id: "1", label: "SN", answer: "SN" }]);
  const grades = scoreGrades([{ rater: "R1", id: "1", model: "m", grade: 3, selfScore: 4 }]);
  const notes = [tableOf("same-alerts", { people }).note, tableOf("grades", { grades }).note].join(" ");
  expect(notes).toMatch(/No alert has two raters.*needs two of them.*too few/);
  expect(notes).not.toContain("–");
});

it("says when models' means cover different alerts, even in an older review", () => {
  const grades = scoreGrades(
    [
      ["1", "a", 0],
      ["2", "a", 4],
      ["2", "b", 3],
    ].map(([id, model, grade]) => ({ rater: "R1", id, model, grade })),
  );
  const models = [
    { model: "a", unreadable: 0, sharedMean: 4 },
    { model: "b", unreadable: 1, sharedMean: 3 },
  ];
  const coverage = { alerts: 2, shared: 1, models };
  expect(
    tableOf("grades", { grades, coverage }).rows.map((row) =>
      row
        .slice(0, 4)
        .map(({ text }) => text)
        .join(" "),
    ),
  ).toEqual(["b 1 3.00 3.00", "a 2 2.00 4.00"]);
  expect(reviewNotices({ grades, coverage, leftOut: { ambiguous: 2 } })).toEqual([
    "The models' mean grades cover different alerts. They share 1 of the 2. Replies with no readable rationale got no grade: 1 from b.",
    "Left out: 2 grades whose code fits several runs.",
  ]);
  expect(reviewNotices({ grades })).toEqual(["The models' mean grades cover different alerts."]);
  expect(reviewNotices({ grades: { ...grades, models: grades.models.slice(1) } })).toEqual([]);
});
