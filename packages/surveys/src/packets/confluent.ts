import { MAX_PACKET_BYTES } from "@aab/core";
import { OVER_LIMIT } from "../packet-fault.ts";
import { orDamaged, type PacketDecoder } from "./avro-type.ts";
import type { ByteQueue } from "./byte-queue.ts";
import { LazyRecord } from "./lazy-record.ts";
import type { SchemaSource } from "./schemas.ts";

export const HEADER_BYTES = 5;
const LINE_FEED = 0x0a;

/** A zero byte, then a schema's number. No registry has given out 2²⁴ of those. */
export const isConfluent = (head: Buffer) =>
  head.length >= HEADER_BYTES && head.readUInt16BE(0) === 0 && head.readUInt32BE(1) > 0;

/** For the schema that a message names. */
export async function decoderOf(message: Buffer, schemas: SchemaSource | undefined): Promise<PacketDecoder> {
  const id = message.readUInt32BE(1);
  if (schemas) return schemas(id);
  throw new Error(
    `it is in Confluent's wire format, and needs schema ${id}; name a folder or a registry with \`schemas\``,
  );
}

/** Messages in Confluent's wire format, one after another. kcat ends each with a line feed. */
export async function* readConfluent(
  bytes: ByteQueue,
  schemas: SchemaSource | undefined,
): AsyncGenerator<unknown> {
  for (let head = await bytes.peek(HEADER_BYTES); head.length > 0; head = await bytes.peek(HEADER_BYTES)) {
    if (!isConfluent(head))
      throw new Error(
        "what follows is not another message, so the file is cut off or the schema is not its own",
      );
    const id = head.readUInt32BE(1);
    const decoder = await decoderOf(head, schemas);

    // A message does not state its length, so more is read until it decodes.
    for (let wanted = 2 ** 20; ; wanted *= 4) {
      const held = await bytes.peek(wanted);
      const record = orDamaged(() => decoder(held, HEADER_BYTES), `schema ${id} is not its own`);
      if (record) {
        bytes.skip(record.offset);
        if ((await bytes.peek(1))[0] === LINE_FEED) bytes.skip(1);
        yield new LazyRecord(held.subarray(HEADER_BYTES, record.offset), decoder, record.value);
        break;
      }
      if (held.length < wanted) throw new Error(`it is cut off, or schema ${id} is not its own`);
      if (wanted >= MAX_PACKET_BYTES) throw new Error(OVER_LIMIT);
    }
  }
}
