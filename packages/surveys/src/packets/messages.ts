// Packets as the messages of a stream.
import { messageOf } from "@aab/core";
import avro from "avsc";
import type { AvroRecord, Glance } from "../alert.ts";
import { AVRO_MAGIC, decoderFor, isAvro, SYNC_LENGTH } from "./avro-container.ts";
import { orDamaged } from "./avro-type.ts";
import { decoderOf, HEADER_BYTES, isConfluent } from "./confluent.ts";
import { LazyRecord, openStart } from "./lazy-record.ts";
import { decoded, type FileOptions, type FoundAlert, readFile, unwrap } from "./packet-files.ts";
import { RegistryOutage, type SchemaSource } from "./schemas.ts";

export interface Message {
  key?: Buffer | undefined;
  value?: Buffer | undefined;
}

export function glanceAtRecord({ schema, bytes }: AvroRecord): Glance {
  return openStart(
    new LazyRecord(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), decoderFor(schema)),
  );
}

const isSchema = (key: Buffer) => key[0] === 0x7b && key.includes('"fields"');

/**
 * The alerts in a message: an Avro container, as ZTF sends; a bare record with its schema in the key, as Fink does;
 * Confluent's wire format, as Rubin does; or anything that a file may hold. Only a `RegistryOutage` is thrown.
 */
export async function glancesInMessage(
  { key, value = Buffer.alloc(0) }: Message,
  where: string,
  schemas?: SchemaSource,
): Promise<FoundAlert<Glance>[]> {
  const bare = (record: LazyRecord) => [decoded(record, openStart, where)];
  if (value.length === 0) return [{ where, problem: "it is empty" }];
  try {
    if (key && !isAvro(value) && isSchema(key))
      return bare(
        new LazyRecord(
          value,
          orDamaged(() => decoderFor(key.toString())),
        ),
      );
    if (isConfluent(value))
      return bare(new LazyRecord(value.subarray(HEADER_BYTES), await decoderOf(value, schemas)));
  } catch (error) {
    if (error instanceof RegistryOutage) throw error;
    return [{ where, problem: messageOf(error) }];
  }
  return Array.fromAsync(unwrap([value], { where, schemas, open: openStart, wrappings: [] }));
}

const META = avro.Type.forSchema({ type: "map", values: "string" });
const LONG = avro.Type.forSchema("long");

function containerOf({ bytes, decoder }: LazyRecord): Buffer {
  const meta = META.toBuffer({ "avro.schema": decoder.schema, "avro.codec": "null" });
  const sync = Buffer.alloc(SYNC_LENGTH);
  const block = [LONG.toBuffer(1), LONG.toBuffer(bytes.length), bytes];
  return Buffer.concat([Buffer.from(AVRO_MAGIC), meta, sync, ...block, sync]);
}

function jsonOf(record: unknown): Buffer {
  function plain(this: Record<string, unknown>, key: string, value: unknown): unknown {
    const original = this[key];
    if (original instanceof Uint8Array) return Buffer.from(original).toString("base64");
    if (typeof value !== "bigint") return value;
    return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  }
  return Buffer.from(JSON.stringify(record, plain));
}

/** A file's alerts, each as a message that needs no registry: an Avro container, or JSON if the file has no schema. The key is its object's ID. */
export function messagesInFile(
  path: string,
  options: FileOptions = {},
): AsyncGenerator<FoundAlert<Required<Message>>> {
  return readFile(path, options, (record) => ({
    key: Buffer.from(openStart(record).oid),
    value: record instanceof LazyRecord ? containerOf(record) : jsonOf(record),
  }));
}
