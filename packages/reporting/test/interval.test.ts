import { expect, it } from "vitest";
import { intervalCell } from "../src/cells.ts";

it("keeps the side of zero of a bound that rounds to nothing", () => {
  expect([-1e-5, 1e-5].map((low) => intervalCell([low, 0.1], true).text)).toEqual([
    "−0.0 to +10.0",
    "+0.0 to +10.0",
  ]);
});
