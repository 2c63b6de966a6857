// Against astropy and NumPy. scripts/outside/expected-values writes the files and the expected pixels.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { mapTriplet, panelsOf, readFits, stretch } from "../src/index.ts";

const read = (name) => readFileSync(new URL(`../../../fixtures/expected/${name}`, import.meta.url));
const { stamps, panels } = JSON.parse(read("pixels.json"));
const bytesOf = (base64) => [...Buffer.from(base64, "base64")];

function expectSame(ours, expected) {
  expect(ours).toHaveLength(expected.length);
  expect(
    expected.flatMap((grey, at) =>
      Object.is(ours[at], grey) ? [] : `pixel ${at} is ${ours[at]}, not ${grey}`,
    ),
  ).toEqual([]);
}

describe.each(stamps)("$file", ({ file, greys, ...expected }) => {
  it("has the values that astropy reads, bit for bit", () => {
    const { width, height, pixels } = readFits(read(`fits/${file}`));
    const bytes = Buffer.alloc(8 * pixels.length);
    // NaN has more than one pattern of bits.
    for (const [at, value] of pixels.entries())
      if (Number.isNaN(value)) bytes.writeBigUInt64LE(0x7ff8n << 48n, 8 * at);
      else bytes.writeDoubleLE(value, 8 * at);
    expect({ width, height, float64Sha256: createHash("sha256").update(bytes).digest("hex") }).toEqual(
      expected,
    );
  });

  it.each(Object.keys(greys))("has astropy's greys under the %s stretch", (name) => {
    expectSame(stretch(readFits(read(`fits/${file}`)), name).pixels, bytesOf(greys[name]));
  });
});

it.each(panels)(
  "$file lies in its panel where astropy puts it",
  ({ file, layout, position, greys, empty }) => {
    const bits = bytesOf(empty);
    expectSame(
      panelsOf(
        mapTriplet(() => read(`fits/${file}`)),
        position,
        layout,
      ).science.pixels,
      bytesOf(greys).map((grey, at) => (bits[at >> 3] & (128 >> (at % 8)) ? Number.NaN : grey)),
    );
  },
);
