import { expect, it } from "vitest";
import { toCsvText } from "../src/write-csv.ts";

it("writes no control in a CSV, and sees a formula behind one", () => {
  expect(toCsvText([["a\x1b[2J", "\x1b=1+1", "two\r\nlines", -1]])).toBe(`a [2J,"' =1+1","two\nlines",-1\n`);
});
