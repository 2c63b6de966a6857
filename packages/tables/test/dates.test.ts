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

it.each(["2023-02-31", "2023-04-31 10:00", "2023-13-01", "2023-01-00", "29 Feb 2023", "31/04/2023"])(
  "does not roll %s into another month",
  (cell) => expect(() => read(cell)).toThrow("not a day of the calendar"),
);

it("reads a leap day", () => expect([read("2024-02-29"), read("29 Feb 2024")]).toEqual([60369, 60369]));
