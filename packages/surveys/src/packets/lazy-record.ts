import type { Alert, Glance } from "../alert.ts";
import { alertFromPacket, glanceAtPacket } from "../surveys.ts";
import { damaged, orDamaged, type PacketDecoder } from "./avro-type.ts";

/** An Avro record, which is decoded only as far as it is asked for. */
export class LazyRecord {
  readonly bytes: Buffer;
  readonly decoder: PacketDecoder;
  readonly #decoded: unknown;

  /** `decoded` is given where finding the record's end took decoding it. */
  constructor(bytes: Buffer, decoder: PacketDecoder, decoded?: unknown) {
    this.bytes = bytes;
    this.decoder = decoder;
    this.#decoded = decoded;
  }

  start(): unknown {
    return this.#decoded ?? orDamaged(() => this.decoder.start(this.bytes, 0))?.value ?? this.whole();
  }

  whole(): unknown {
    if (this.#decoded) return this.#decoded;
    const record = orDamaged(() => this.decoder(this.bytes, 0));
    if (!record) throw damaged("a record runs past its block");
    if (record.offset !== this.bytes.length) throw damaged("a block does not end with its last record");
    return record.value;
  }
}

/** Turns a decoded or lazy record into what its reader wants. */
export type Opener<Read> = (record: unknown) => Read;

export const openWhole: Opener<Alert> = (record) =>
  alertFromPacket(record instanceof LazyRecord ? record.whole() : record);

export const openStart: Opener<Glance> = (record) => {
  if (!(record instanceof LazyRecord)) return glanceAtPacket(record, () => record);
  const glance = glanceAtPacket(record.start(), () => record.whole());
  glance.record = { schema: record.decoder.schema, bytes: record.bytes };
  return glance;
};
