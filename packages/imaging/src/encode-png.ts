import { crc32 } from "node:zlib";
import { zlibSync } from "fflate";
import type { Grid } from "./stamp.ts";

const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
const EIGHT_BIT_RGB = [8, 2, 0, 0, 0];

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.alloc(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4, "latin1");
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/**
 * RGB pixels as a PNG. A dataset's identity hashes these bytes, so they are compressed by fflate at a fixed
 * version, and not by node:zlib, whose output differs between builds. PNG libraries take half as long again.
 */
export function encodePng({ width, height, pixels }: Grid<Uint8Array>): Uint8Array {
  const header = Buffer.from([...new Uint8Array(8), ...EIGHT_BIT_RGB]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  // Each row begins with a zero, for "no filter".
  const rows = new Uint8Array((3 * width + 1) * height);
  for (let y = 0; y < height; y++)
    rows.set(pixels.subarray(3 * width * y, 3 * width * (y + 1)), (3 * width + 1) * y + 1);
  const chunks = [
    chunk("IHDR", header),
    chunk("IDAT", zlibSync(rows, { level: 1, mem: 2 })),
    chunk("IEND", new Uint8Array()),
  ];
  return Buffer.concat([SIGNATURE, ...chunks]);
}
