import fc from "fast-check";
import { expect, it } from "vitest";
import { mapTriplet, panelsOf, percentile, readMontage, renderMontage, writeFits } from "../src/index.ts";
import { tailPercentile } from "../src/select.ts";

const WCS = [
  "CRPIX1  = 15.2",
  "CRPIX2  = 16.1",
  "CD1_1   = 0.6",
  "CD1_2   = 0.8",
  "CD2_1   = 0.8",
  "CD2_2   = -0.6",
  "END",
];

function stamps(width, height) {
  return mapTriplet((name) => {
    const pixels = Float64Array.from({ length: width * height }, (_, at) =>
      at % 97 === 0 ? Number.NaN : Math.sin(at * name.length + name.charCodeAt(0)),
    );
    const file = Buffer.from(writeFits({ width, height, pixels }, "test"));
    file.write(WCS.map((card) => card.padEnd(80)).join(""), file.indexOf("END".padEnd(80)), "latin1");
    return file;
  });
}

it.each([
  ["detector", 63, 63],
  ["detector", 40, 63],
  ["detector", 80, 80],
  ["north-up", 30, 30],
])("gives the montage's panels for %s stamps of %i×%i", async (layout, width, height) => {
  const [files, position] = [stamps(width, height), { xpos: 9, ypos: 500 }];
  const drawn = readMontage(await renderMontage(files, position, undefined, layout));
  expect({ ...panelsOf(files, position, layout) }).toMatchObject(drawn);
});

it("unpacks a stamp only when its panel is read, and once", () => {
  const panels = panelsOf({ ...stamps(63, 63), science: Buffer.from("torn") }, { xpos: null, ypos: null });
  expect(panels.reference).toBe(panels.reference);
  expect(() => panels.science).toThrow("cannot use the science stamp: it is not a FITS file");
});

it("finds a percentile near either end as it does any other", () => {
  const values = fc.array(fc.integer({ min: -50, max: 5000 }), { minLength: 1, maxLength: 900, size: "max" });
  fc.assert(
    fc.property(values, fc.constantFrom(0, 1, 30, 99, 99.9, 100), (list, percent) => {
      const pixels = Float64Array.from(list);
      expect(tailPercentile(pixels, percent)).toBe(percentile(pixels.slice(), percent));
      expect([...pixels]).toEqual(list);
    }),
    { seed: 1 },
  );
});
