import fc from "fast-check";
import { expect, it } from "vitest";
import { percentile, stretch } from "../src/index.ts";
import { zscaleLimits } from "../src/zscale.ts";

it("selects the percentile that sorting gives", () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 1, maxLength: 300 }),
      fc.integer({ min: 0, max: 100 }),
      (values, percent) => {
        const sorted = values.toSorted((a, b) => a - b);
        const position = ((values.length - 1) * percent) / 100;
        const [below, above] = [sorted[Math.floor(position)], sorted[Math.ceil(position)]];
        expect(percentile(Float64Array.from(values), percent)).toBeCloseTo(
          below + (above - below) * (position % 1),
          9,
        );
      },
    ),
    { seed: 4, numRuns: 500 },
  );
});

it("gives the zscale limits that astropy's ZScaleInterval does", () => {
  const pixels = Float64Array.from(
    { length: 3969 },
    (_, at) => ((at * 7919) % 1009) + ((at * 104729) % 499) + (at % 50 === 0 ? 20000 : 0),
  );
  expect(zscaleLimits(pixels)).toEqual([2, expect.closeTo(2924.335946773473, 6)]);
});

it("lifts faint pixels with asinh", () => {
  const ramp = { width: 1001, height: 1, pixels: Float64Array.from({ length: 1001 }, (_, at) => at) };
  expect(stretch(ramp, "asinh").pixels[109]).toBe(Math.floor((255 * Math.asinh(990 / 989)) / Math.asinh(10)));
});
