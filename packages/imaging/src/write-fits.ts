import type { Stamp } from "./stamp.ts";

const BLOCK = 2880;

/** A one-image FITS file of 32-bit floats, as ZTF's cutouts are. */
export function writeFits({ width, height, pixels }: Stamp, comment: string): Uint8Array {
  const values = { SIMPLE: "T", BITPIX: -32, NAXIS: 2, NAXIS1: width, NAXIS2: height };
  const cards = Object.entries(values).map(
    ([key, value]) => `${key.padEnd(8)}= ${String(value).padStart(20)}`,
  );
  const header = [...cards, `COMMENT ${comment}`, "END"].map((card) => card.slice(0, 80).padEnd(80)).join("");

  const file = Buffer.alloc(BLOCK + Math.ceil((pixels.length * 4) / BLOCK) * BLOCK);
  file.write(header.padEnd(BLOCK), "latin1");
  for (const [index, value] of pixels.entries()) file.writeFloatBE(value, BLOCK + index * 4);
  return file;
}
