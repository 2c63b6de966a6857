import { expect, it } from "vitest";
import { dateReader } from "../src/cells.ts";

const read = (cell) => dateReader([cell], "table.csv")(cell);

it.each([
  ["12-Mar-23", 60015],
  ["12MAR23", 60015],
  ["Mar 12, 2023", 60015],
  ["2023 March 12 12:00", 60015.5],
  ["Mar 2023", 60004],
])("reads %s, whose month is a word", (cell, mjd) => expect(read(cell)).toBe(mjd));

it.each(["12-Mar", "Mar-23", "12 Mar 14:30", "Mar 12 14:30:05.5"])(
  "does not take %s for a day of 2001",
  (cell) => expect(() => read(cell)).toThrow("lacks its year or its day"),
);
