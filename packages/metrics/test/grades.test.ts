import { expect, it } from "vitest";
import { scoreGrades } from "../src/index.ts";

const marks = (flawed) => [{ field: "text", characters: 10, correct: 0, partly: 0, flawed }];

it("counts marks without a grade among the marks only", () => {
  const graded = [
    { rater: "x", id: "1", model: "a", grade: 4, marks: marks(0) },
    { rater: "x", id: "2", model: "a", grade: 2, marks: marks(4) },
  ];
  const score = scoreGrades([
    ...graded,
    { rater: "y", id: "1", model: "b", grade: null, marks: marks(10) },
    { rater: "y", id: "2", model: "b", grade: null, marks: marks(0) },
  ]);
  expect(score.marksByModel).toMatchObject([
    { model: "a", readings: 2, characters: 20, flawed: 0.2 },
    { model: "b", readings: 1, characters: 10, flawed: 1 },
  ]);
  expect(score).toEqual({ ...scoreGrades(graded), marks: score.marks, marksByModel: score.marksByModel });
});

it("refuses two rows of one rater for one rationale", () => {
  const given = { rater: "x", id: "1", model: "a" };
  expect(() => scoreGrades([4, null].map((grade) => ({ ...given, grade })))).toThrow("two grades");
});
