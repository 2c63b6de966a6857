import { MAX_MONTAGE_SIDE } from "./layout.ts";

const START = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");
const END = Buffer.from("49454e44ae426082", "hex");

/** Catches a cut-off download, an error page or a picture too large to decode, without decoding. `what` names it. */
export function checkMontage(bytes: Uint8Array, what: string): void {
  const png = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (!START.equals(png.subarray(0, START.length)) || !png.subarray(START.length + 8).includes(END, -1024))
    throw new Error(`${what} is not a whole PNG file; download it again`);
  const [width, height] = [png.readUInt32BE(START.length), png.readUInt32BE(START.length + 4)];
  if (Math.max(width, height) > MAX_MONTAGE_SIDE)
    throw new Error(`${what} is ${width}×${height} pixels, over the limit of 4,096 a side; make it smaller`);
}
