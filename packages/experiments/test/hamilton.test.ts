import { expect, it } from "vitest";
import { hamiltonQuotas } from "../src/second-pass/hamilton.ts";

it("gives the paper's quotas", () => {
  expect(hamiltonQuotas({ AGN: 20, SN: 24, VS: 1, asteroid: 36, bogus: 37 }, 35, 1)).toEqual({
    AGN: 6,
    SN: 7,
    VS: 0,
    asteroid: 11,
    bogus: 11,
  });
});

it("takes all of a small pool", () => expect(hamiltonQuotas({ a: 2, b: 0 }, 35, 1)).toEqual({ a: 2, b: 0 }));

it("breaks ties by the seed", () => {
  const draws = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) =>
    Object.values(hamiltonQuotas({ a: 5, b: 5 }, 3, seed)).join(),
  );
  expect(new Set(draws)).toEqual(new Set(["2,1", "1,2"]));
});
