import { expect, it } from "vitest";
import { shortDecimal } from "../src/short-decimal.ts";

it("gives exactly what Number gives, for every length and place of the point", () => {
  const cells = ["-0", "+0.0", "5.", ".5", "999999999999999", "0.00000000000001"];
  for (let turn = 1; turn < 3000; turn++) {
    const digits = String(BigInt(turn) ** 9n * 7_654_321_987_654_321n).slice(0, 1 + (turn % 15));
    const point = (turn % 17) % (digits.length + 1);
    cells.push(`${turn % 2 ? "-" : ""}${digits.slice(0, point)}.${digits.slice(point)}`);
  }
  expect(cells.map(shortDecimal)).toEqual(cells.map(Number));
});

it.each(["", "-", ".", "1.2.3", "1e3", "0x10", " 1", "1,5", "--1", "1234567890.123456"])(
  "declines %j",
  (cell) => {
    expect(shortDecimal(cell)).toBeNaN();
  },
);
