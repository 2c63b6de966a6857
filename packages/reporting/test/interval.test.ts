import { expect, it } from "vitest";
import { intervalCell } from "../src/cells.ts";

it("shows no interval for a difference that every alert shares", () => {
  expect(intervalCell([0, 0], true)).toEqual(intervalCell(null, true));
  expect(intervalCell([0, 0.1], true).text).toMatch(/0\.0 to \+10\.0/);
});
