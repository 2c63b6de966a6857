import type { Stamp } from "./stamp.ts";

const BLOCK = 2880;

function valueText(value: number | string): string {
  return typeof value === "string" ? `'${value.padEnd(8)}'` : String(value).toUpperCase().padStart(20);
}

/** A one-image FITS file of 32-bit floats, as the surveys' cutouts are. `more` has up to 29 further cards. */
export function writeFits(
  { width, height, pixels }: Stamp,
  comment: string,
  more: Readonly<Record<string, number | string>> = {},
): Uint8Array {
  const values = { BITPIX: -32, NAXIS: 2, NAXIS1: width, NAXIS2: height, ...more };
  const cards = [
    `SIMPLE  = ${"T".padStart(20)}`,
    ...Object.entries(values).map(([key, value]) => `${key.padEnd(8)}= ${valueText(value)}`),
  ];
  const header = [...cards, `COMMENT ${comment}`, "END"].map((card) => card.slice(0, 80).padEnd(80)).join("");

  const file = Buffer.alloc(BLOCK + Math.ceil((pixels.length * 4) / BLOCK) * BLOCK);
  file.write(header.padEnd(BLOCK), "latin1");
  for (const [index, value] of pixels.entries()) file.writeFloatBE(value, BLOCK + index * 4);
  return file;
}
