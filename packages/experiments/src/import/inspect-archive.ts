// Inspect AI's .eval file: a zip archive with a header, and a member for each sample.
import { crc32, inflateRawSync, zstdDecompressSync } from "node:zlib";
import { MAX_TABLE_BYTES, messageOf, parseJson } from "@aab/core";
import { explainUnreadable } from "@aab/files";
import type { Entry } from "yauzl";
import type { GivenAnswer } from "./answer.ts";
import { answersInLog } from "./inspect-log.ts";

/** By the number of the method. yauzl itself lacks Zstandard, which Inspect uses. */
const UNPACK = new Map<number, (bytes: Buffer, options: { maxOutputLength: number }) => Buffer>([
  [8, inflateRawSync],
  [93, zstdDecompressSync],
]);

export async function readInspectArchive(path: string): Promise<GivenAnswer[]> {
  const { default: yauzl } = await import("yauzl");
  const damaged = (cause: unknown): never => {
    if (cause instanceof Error && "syscall" in cause) throw explainUnreadable(cause, path);
    throw new Error(`${path} is cut off, or is no log of Inspect AI (${messageOf(cause)}). Copy it again.`);
  };
  const zip = await yauzl.openPromise(path, { autoClose: false }).catch(damaged);
  async function bytesOf(entry: Entry): Promise<Buffer> {
    const packed = Buffer.concat(
      await Array.fromAsync(await zip.openReadStreamPromise(entry, { decodeFileData: false })),
    );
    const bytes =
      UNPACK.get(entry.compressionMethod)?.(packed, { maxOutputLength: MAX_TABLE_BYTES }) ?? packed;
    if (crc32(bytes) !== entry.crc32) throw new Error(`the checksum of ${entry.fileName} is wrong`);
    return bytes;
  }
  const jsonOf = async (entry: Entry) =>
    parseJson((await bytesOf(entry).catch(damaged)).toString(), `${entry.fileName} in ${path}`);
  try {
    // A sample that was run again is there twice, and the later stands.
    const entries = new Map(
      (await Array.fromAsync(zip.eachEntry()).catch(damaged)).map((entry) => [entry.fileName, entry]),
    );
    // A log that was interrupted has only its start.
    const header =
      entries.get("header.json") ?? entries.get("_journal/start.json") ?? damaged("it has no header");
    async function* samples() {
      for (const [name, entry] of entries) if (/^samples\/.+\.json$/.test(name)) yield jsonOf(entry);
    }
    return await answersInLog(await jsonOf(header), samples(), path);
  } finally {
    zip.close();
  }
}
