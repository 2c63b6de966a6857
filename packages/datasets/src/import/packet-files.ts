import { createReadStream, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "@aab/core";
import { readAvro } from "../packets/avro-container.ts";
import { ByteQueue } from "../packets/byte-queue.ts";
import { alertFromPacket } from "../packets/ztf-packet.ts";
import type { Found } from "./found.ts";

const SMALL_FILE = 2 ** 20;

/** The files under a folder, in name order. Hidden ones, such as macOS's "._" twins, are left out. */
export function filesUnder(dir: string): string[] {
  const entries = readdirSync(dir, { withFileTypes: true }).filter(({ name }) => !name.startsWith("."));
  return entries
    .flatMap((entry) => (entry.isDirectory() ? filesUnder(join(dir, entry.name)) : join(dir, entry.name)))
    .sort();
}

export function isPacketFile(name: string): boolean {
  return /\.avro$/i.test(name);
}

export async function* packetsInFile(path: string): AsyncGenerator<Found> {
  try {
    // A stream costs more than decoding one packet does.
    yield* packetsIn(
      new ByteQueue(statSync(path).size < SMALL_FILE ? [readFileSync(path)] : createReadStream(path)),
      path,
    );
  } catch (error) {
    yield { where: path, problem: messageOf(error) };
  }
}

async function* packetsIn(bytes: ByteQueue, file: string): AsyncGenerator<Found> {
  let count = 0;
  try {
    for await (const record of readAvro(bytes))
      yield decoded(record, ++count > 1 ? `${file} record ${count}` : file);
    if (count === 0)
      yield { where: file, problem: "it holds no alert, and may be cut off; download it again" };
  } catch (error) {
    yield { where: count > 0 ? `${file} after record ${count}` : file, problem: messageOf(error) };
  } finally {
    await bytes.close();
  }
}

function decoded(record: unknown, where: string): Found {
  try {
    return { where, alert: alertFromPacket(record) };
  } catch (error) {
    return { where, problem: messageOf(error) };
  }
}
