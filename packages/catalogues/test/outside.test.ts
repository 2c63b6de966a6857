// Against astropy. scripts/outside/expected-values writes the inputs and the expected values.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { separation } from "../src/sky.ts";

const { separations } = JSON.parse(
  readFileSync(new URL("../../../fixtures/expected/sky.json", import.meta.url), "utf8"),
);

it.each(separations)("$pair has astropy's separation, to a microarcsecond", ({ pair, arcsec }) => {
  const [a, b] = [0, 2].map((at) => ({ ra: pair[at], dec: pair[at + 1] }));
  expect(Math.abs(separation(a, b) - arcsec)).toBeLessThan(1e-6);
});
