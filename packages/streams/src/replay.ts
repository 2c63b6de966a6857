import { setTimeout as sleep } from "node:timers/promises";
import { type Message, messagesInFile } from "@aab/surveys/packets";
import { packetFilesAt } from "@aab/triage/funnel";
import { Producer } from "@platformatic/kafka";
import { type AccessOptions, parseAddress } from "./address.ts";
import { faultOf } from "./faults.ts";

export interface ReplayOptions extends AccessOptions {
  /** Files, folders or tarballs of packets. */
  sources: readonly string[];
  /** kafka://HOST:PORT/TOPIC */
  to: string;
  schemas?: string | undefined;
  compression?: "none" | "gzip" | "snappy" | "lz4" | "zstd" | undefined;
  /** The most alerts a second. */
  rate?: number | undefined;
  onUnreadable?: ((problem: { where: string; problem: string }) => void) | undefined;
}

/** Under the 1 MB that a broker takes by default. */
const BATCH_BYTES = 900_000;

/** Sends packets to a topic, to try workers on. */
export async function replay(options: ReplayOptions): Promise<{ sent: number; unreadable: number }> {
  const { schemas, compression, rate = Number.POSITIVE_INFINITY } = options;
  const address = parseAddress(options.to, options);
  const [topic = "", another] = address.topics;
  if (another || topic.includes("*")) throw new Error("Name one topic to send to, with no * in it.");
  const sources = options.sources.map((path) => packetFilesAt(path, schemas));
  // A topic that is made on first use takes a moment to get its leaders.
  const producer = new Producer({ ...address.client, retries: 10, autocreateTopics: true, compression });
  const [counts, began] = [{ sent: 0, unreadable: 0 }, Date.now()];
  let [batch, bytes] = [[] as Message[], 0];

  const send = async () => {
    if (batch.length === 0) return;
    await sleep(Math.max(0, began + (1000 * counts.sent) / rate - Date.now()));
    await producer
      .send({ messages: batch.map((message) => ({ topic, ...message })), acks: -1 })
      .catch((error) => {
        throw new Error(`${faultOf(error, address).message} ${counts.sent} alerts were sent before that.`);
      });
    counts.sent += batch.length;
    [batch, bytes] = [[], 0];
  };
  try {
    for (const { files, options: reading } of sources) {
      for (const file of files()) {
        for await (const found of messagesInFile(file, reading)) {
          if ("problem" in found) {
            counts.unreadable++;
            options.onUnreadable?.(found);
            continue;
          }
          const size = found.alert.value?.length ?? 0;
          if (bytes + size > BATCH_BYTES || batch.length >= rate / 10) await send();
          batch.push(found.alert);
          bytes += size;
        }
      }
    }
    await send();
    return counts;
  } finally {
    await producer.close();
  }
}
