import { expect, it } from "vitest";
import { dollars, intervalCell, points } from "../src/cells.ts";

it("keeps the side of zero of a bound that rounds to nothing", () => {
  expect([-1e-5, 1e-5].map((low) => intervalCell([low, 0.1], true).text)).toEqual([
    "−0.0 to +10.0",
    "+0.0 to +10.0",
  ]);
});

it("rounds every half up, and writes a saving as exactly as a cost", () => {
  expect([45 / 80, 41 / 80, -23 / 80].map((share) => points(share, 1))).toEqual(["56.3", "51.3", "−28.8"]);
  expect([0.0009, -0.0009, -2, 0].map(dollars)).toEqual(["$0.0009", "−$0.0009", "−$2.00", "$0.00"]);
});
