import { decode } from "fast-png";
import { describe, expect, it } from "vitest";
import { mapTriplet, readMontage, renderMontage, stretch, writeFits } from "../src/index.ts";

const stampOf = (width, height, valueAt) => ({
  width,
  height,
  pixels: Float64Array.from({ length: width * height }, (_, at) =>
    valueAt(at % width, Math.floor(at / width)),
  ),
});
const render = (stamp, xpos = null, ypos = null) =>
  renderMontage(
    mapTriplet(() => writeFits(stamp, "test")),
    { xpos, ypos },
  );
const blobAt = (width, height, column, row) =>
  stampOf(width, height, (x, y) => -Math.hypot(x - column, y - row));

function centreOfBrightest({ pixels }) {
  const brightest = [...pixels.keys()].filter((at) => pixels[at] === 255);
  const mean = (of) => brightest.reduce((sum, at) => sum + of(at), 0) / brightest.length;
  return [mean((at) => at % 63), mean((at) => Math.floor(at / 63))];
}

describe("stretch", () => {
  it("maps the 1st and 99th percentiles to black and white", () => {
    const { pixels } = stretch(stampOf(101, 1, (x) => x));
    expect([pixels[0], pixels[1], pixels[2], pixels[50], pixels[99], pixels[100]]).toEqual([
      0, 0, 2, 127, 255, 255,
    ]);
  });
  it.each([Number.NaN, Infinity, -3.4028235e38, 1e30])("gives the median to a band of %d", (missing) => {
    const { pixels } = stretch(stampOf(101, 2, (x, y) => (y === 0 ? x : missing)));
    expect([pixels[100], pixels[50], pixels[150]]).toEqual([255, 127, 127]);
  });
  it.each([7, Number.NaN])("makes a stamp of nothing but %d black", (value) => {
    expect([...stretch(stampOf(2, 2, () => value)).pixels]).toEqual([0, 0, 0, 0]);
  });
});

describe("renderMontage", () => {
  it("lays out three labelled panels, with the first FITS row on top", async () => {
    const { width, height, data } = decode(await render(stampOf(63, 63, (_, y) => 63 - y)));
    const at = (x, y) => [...data.subarray(3 * (y * width + x), 3 * (y * width + x) + 3)];
    expect([width, height]).toEqual([225, 111]);
    for (const left of [8, 81, 154]) {
      expect([at(left, 40), at(left + 62, 102)]).toEqual([
        [255, 255, 255],
        [0, 0, 0],
      ]);
      for (const outside of [at(left - 1, 40), at(left, 39), at(left + 63, 40), at(left, 103)])
        expect(outside).toEqual([32, 32, 36]);
      const label = Array.from({ length: 63 * 20 }, (_, index) =>
        at(left + (index % 63), 14 + Math.floor(index / 63)),
      );
      expect(label.filter(([red]) => red > 150).length).toBeGreaterThan(60);
    }
  });

  it.each([
    ["low ypos", blobAt(63, 43, 31, 11), 1500, 12.31, 63 * 20],
    ["low xpos", blobAt(44, 63, 12, 31), 13.2, 1500, 63 * 19],
    ["high xpos", blobAt(54, 63, 31, 31), 3049.63, 1500, 63 * 9],
    ["a larger cutout", blobAt(101, 101, 50, 50), null, null, 0],
    ["a smaller square cutout", blobAt(31, 31, 15, 15), null, null, 63 * 63 - 31 * 31],
  ])("centres the source for %s", async (_, stamp, xpos, ypos, background) => {
    const { difference } = readMontage(await render(stamp, xpos, ypos));
    expect(centreOfBrightest(difference)).toEqual([31, 31]);
    expect(difference.pixels.filter(Number.isNaN)).toHaveLength(background);
  });

  it("will not guess which side of a cut stamp is missing", async () => {
    await expect(render(blobAt(63, 43, 31, 11))).rejects.toThrow(/science stamp.*63×43.*xpos and ypos/);
  });
});
