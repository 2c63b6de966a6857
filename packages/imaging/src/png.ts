const START = Buffer.from("89504e470d0a1a0a", "hex");
const END = Buffer.from("49454e44ae426082", "hex");

/** Catches a cut-off download, an error page or a Git LFS pointer, without decoding. */
export function isWholePng(bytes: Uint8Array): boolean {
  return START.equals(bytes.subarray(0, START.length)) && END.equals(bytes.subarray(-END.length));
}
