import { pipeline, Readable } from "node:stream";
import type { ByteQueue } from "./byte-queue.ts";

export const TAR_BLOCK = 512;
const SMALL_MEMBER = 2 ** 20;

export const isTar = (head: Buffer) => head.toString("latin1", 257, 262) === "ustar";

/** The files in a tar, in order. `isChecked` says that a checksum around it, such as gzip's, proves it whole. */
export async function* tarMembers(
  bytes: ByteQueue,
  isChecked: boolean,
): AsyncGenerator<{ name: string; content: AsyncIterable<Uint8Array> | Iterable<Uint8Array> }> {
  const extract = (await import("tar-stream")).default.extract();
  let lastBlock = Buffer.alloc(0);
  async function* watched(): AsyncGenerator<Uint8Array> {
    for await (const chunk of bytes.rest()) {
      lastBlock = Buffer.concat([lastBlock, chunk.subarray(-TAR_BLOCK)]).subarray(-TAR_BLOCK);
      yield chunk;
    }
  }
  pipeline(Readable.from(watched()), extract, () => {});
  for await (const entry of extract) {
    const { name, type, size = 0 } = entry.header;
    const chunks = (entry as AsyncIterable<Buffer>)[Symbol.asyncIterator]();
    // Without `return`, so that a reader who stops early does not close the whole archive.
    const content = { [Symbol.asyncIterator]: () => ({ next: () => chunks.next() }) };
    if (type === "file")
      yield { name, content: size < SMALL_MEMBER ? await Array.fromAsync(content) : content };
    while (!(await chunks.next()).done);
  }
  // ZTF's own archives lack the closing blocks of zeros, and so does one that was cut between two members.
  if (!isChecked && lastBlock.some((byte) => byte !== 0)) {
    throw new Error(
      "its members are whole, but it has no end blocks, so more may have followed; import the .tar.gz, whose checksum settles that, or its unpacked files",
    );
  }
}
