import { decode, encode } from "fast-png";
import { describe, expect, it } from "vitest";
import { checkMontage, mapTriplet, readFits, readMontage, renderMontage, writeFits } from "../src/index.ts";
import { DrawingThreads } from "../src/threads.ts";

const NOWHERE = { xpos: null, ypos: null };

function fits(size, valueAt, cards) {
  const pixels = Float64Array.from({ length: size * size }, (_, at) =>
    valueAt(at % size, Math.floor(at / size)),
  );
  const file = Buffer.from(writeFits({ width: size, height: size, pixels }, "test"));
  file.write(
    [...cards, "END"].map((card) => card.padEnd(80)).join(""),
    file.indexOf("END".padEnd(80)),
    "latin1",
  );
  return file;
}

/** The centre of the pixels whose grey is within a range. */
function centroid({ pixels }, least, most) {
  const places = [...pixels.keys()].filter((at) => pixels[at] >= least && pixels[at] <= most);
  const mean = (of) => places.reduce((sum, at) => sum + of(at), 0) / places.length;
  return [mean((at) => at % 63), mean((at) => Math.floor(at / 63))];
}

describe("a north-up panel", () => {
  const cases = [30, 47, 93].flatMap((size) =>
    [0, 47, 90, 200].flatMap((angle) => [1, -1].map((parity) => [size, angle, parity])),
  );
  it.each(cases)(
    "of %i pixels at %i° and parity %i has north up, east left and the source central",
    async (size, angle, parity) => {
      const [cos, sin] = [Math.cos, Math.sin].map((of) => of((angle * Math.PI) / 180));
      const matrix = [parity * cos, -sin, parity * sin, cos];
      const [sourceX, sourceY] = [size / 2 - 2.3, size / 2 + 0.6];
      const valueAt = (x, y) => {
        const [east, north] = [0, 2].map(
          (row) => (matrix[row] * (x - sourceX) + matrix[row + 1] * (y - sourceY)) / size,
        );
        const isNear = (e, n) => Math.hypot(east - e, north - n) < 0.09;
        return isNear(0, 0) ? 3 : isNear(0, 0.25) ? 2 : isNear(0.25, 0) ? 1 : 0;
      };
      const name = parity > 0 ? "CD" : "PC";
      const file = fits(size, valueAt, [
        `CRPIX1  = ${sourceX + 1}`,
        `CRPIX2  = ${sourceY + 1} / counted from 1`,
        ...["1_1", "1_2", "2_1", "2_2"].map(
          (key, at) => `${name}${key}   = ${(matrix[at] / 18000).toExponential().replace("e", "D")}`,
        ),
      ]);
      const { difference } = readMontage(
        await renderMontage(
          mapTriplet(() => file),
          NOWHERE,
          undefined,
          "north-up",
        ),
      );
      const found = [
        centroid(difference, 255, 255),
        centroid(difference, 160, 180),
        centroid(difference, 75, 95),
      ].flat();
      for (const [at, place] of [31, 31, 31, 15.25, 15.25, 31].entries())
        expect(Math.abs(found[at] - place)).toBeLessThan(0.8);
    },
  );

  it("is refused without a WCS", async () => {
    const files = mapTriplet(() => fits(30, (x) => x, ["CRPIX1  = 15", "CRPIX2  = 15"]));
    await expect(renderMontage(files, NOWHERE, undefined, "north-up")).rejects.toThrow("no WCS");
  });
});

describe("a file of three stamps", () => {
  const marked = (type, value) => fits(2, () => value, [`HIERARCH STAMP_TYPE = '${type}'`]);
  const asExtension = (file) =>
    Buffer.concat([Buffer.from("XTENSION= 'IMAGE   '".padEnd(80)), file.subarray(80)]);

  it.each([
    ["difference", "science ", "template"],
    ["cutoutDifference", "cutoutScience", "cutoutTemplate"],
  ])("gives each panel the image marked as its own (%s)", (...types) => {
    const file = Buffer.concat(
      types.map((type, at) => (at === 0 ? marked(type, at) : asExtension(marked(type, at)))),
    );
    expect(mapTriplet((name) => readFits(file, name).pixels[0])).toEqual({
      science: 1,
      reference: 2,
      difference: 0,
    });
  });

  it("does not give one panel's image for another", () => {
    expect(() => readFits(marked("science", 1), "reference")).toThrow("holds only: science");
  });
});

describe("a montage", () => {
  const files = mapTriplet((name) => fits(63, (x, y) => (x * y * name.length) % 89, []));

  it("has the bytes that a PNG library gives", async () => {
    const png = await renderMontage(files, NOWHERE);
    expect(Buffer.from(encode(decode(png), { zlib: { level: 1, mem: 2 } })).equals(png)).toBe(true);
  });

  it("is refused before decoding when it is over 4,096 pixels a side", async () => {
    const png = Buffer.from(await renderMontage(files, NOWHERE));
    png.writeUInt32BE(18000, 16);
    expect(() => checkMontage(png, "it")).toThrow("18000×111 pixels, over the limit of 4,096");
    expect(() => readMontage(png)).toThrow("over the limit");
  });

  it("is the same from another thread, and so is its error", async () => {
    const threads = new DrawingThreads(1, 0);
    await threads.start();
    const drawn = await Promise.all(Array.from({ length: 12 }, () => threads.render(files, NOWHERE)));
    await expect(threads.render({ ...files, reference: Buffer.from("x") }, NOWHERE)).rejects.toThrow(
      "reference stamp: it is not a FITS",
    );
    await threads.close();
    const here = Buffer.from(await renderMontage(files, NOWHERE));
    expect(drawn.filter((png) => here.equals(png))).toHaveLength(12);
  });
});
