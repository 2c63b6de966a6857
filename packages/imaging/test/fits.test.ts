import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { readFits, writeFits } from "../src/index.ts";

const pad = (bytes, fill) =>
  Buffer.concat([bytes, Buffer.alloc((2880 - (bytes.length % 2880)) % 2880, fill)]);
function hdu(cards, hex = "") {
  const lines = Object.entries(cards).map(([key, value]) =>
    `${key.padEnd(8)}= ${String(value).padStart(20)}`.padEnd(80),
  );
  return Buffer.concat([pad(Buffer.from(`${lines.join("")}END`), " "), pad(Buffer.from(hex, "hex"), 0)]);
}
const image = (BITPIX, hex, more = {}) =>
  hdu({ SIMPLE: "T", BITPIX, NAXIS: 2, NAXIS1: 2, NAXIS2: 1, ...more }, hex);
const pixels = (file) => [...readFits(file).pixels];

describe("readFits", () => {
  it.each([
    ["bytes", image(8, "01ff"), [1, 255]],
    ["signed 16", image(16, "0001ffff"), [1, -1]],
    ["unsigned 16", image(16, "80007fff", { BZERO: 32768 }), [0, 65535]],
    ["32-bit with BLANK", image(32, "00000007ffffffff", { BLANK: -1 }), [7, Number.NaN]],
    ["scaled with a Fortran exponent", image(16, "00010002", { BSCALE: "1.0D+02" }), [100, 200]],
    ["doubles", image(-64, "3ff8000000000000c000000000000000"), [1.5, -2]],
    ["gzipped floats", gzipSync(image(-32, "3fc00000c0000000")), [1.5, -2]],
  ])("reads %s", (_, file, expected) => expect(pixels(file)).toEqual(expected));

  it("ignores BLANK among floats, without a warning", () => {
    const warn = vi.spyOn(console, "warn");
    expect(pixels(image(-32, "3fc00000c0000000", { BLANK: -2 }))).toEqual([1.5, -2]);
    expect(warn).not.toHaveBeenCalled();
  });

  it("finds an image in an extension", () => {
    const extension = hdu(
      { XTENSION: "'IMAGE   '", BITPIX: 8, NAXIS: 2, NAXIS1: 2, NAXIS2: 1, PCOUNT: 0, GCOUNT: 1 },
      "0304",
    );
    expect(pixels(Buffer.concat([hdu({ SIMPLE: "T", BITPIX: 8, NAXIS: 0 }), extension]))).toEqual([3, 4]);
  });

  it("applies a BZERO that comes after 600 other cards", () => {
    const others = Object.fromEntries(Array.from({ length: 700 }, (_, index) => [`K${index}`, 1]));
    expect(pixels(image(16, "00010002", { ...others, BZERO: 10 }))).toEqual([11, 12]);
  });

  it("reads ZTF's non-standard first card", () => {
    const file = image(8, "0102");
    file.write("SIMPLE  =  T".padEnd(80));
    expect(pixels(gzipSync(file))).toEqual([1, 2]);
  });

  it.each([
    ["not a FITS file", Buffer.from('{"error": "not found"}')],
    ["promises 8 bytes of data, but only 3", image(-32, "3fc00000c0000000").subarray(0, 2883)],
    ["damaged or cut off", gzipSync(image(8, "0102")).subarray(0, 40)],
    ["limit of 64 MiB", image(-32, "", { NAXIS1: 100000, NAXIS2: 100000 })],
    ["limit of 64 MiB", gzipSync(Buffer.alloc(65 * 2 ** 20), { level: 1 })],
    ["2×1×2 array", image(8, "01020304", { NAXIS: 3, NAXIS3: 2 })],
    ["holds no image", hdu({ SIMPLE: "T", BITPIX: 8, NAXIS: 0 })],
  ])("says: %s", (message, file) => expect(() => readFits(file)).toThrow(message));

  it("reads back what writeFits wrote", () => {
    fc.assert(
      fc.property(fc.array(fc.float(), { minLength: 6, maxLength: 6 }), (values) => {
        const stamp = { width: 3, height: 2, pixels: Float64Array.from(values, (value) => value + 0) };
        expect(readFits(writeFits(stamp, "test"))).toEqual(stamp);
      }),
      { seed: 1 },
    );
  });
});
