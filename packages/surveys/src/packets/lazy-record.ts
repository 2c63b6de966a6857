import type { Alert, Glance } from "../survey.ts";
import { alertFromPacket, glanceAtPacket } from "../surveys.ts";

/** A record that is decoded only as far as it is asked for. */
export class LazyRecord {
  /** Undefined if the bytes end first. */
  readonly start: () => unknown;
  readonly whole: () => unknown;

  constructor(start: () => unknown, whole: () => unknown) {
    this.start = start;
    this.whole = whole;
  }
}

/** Turns a decoded or lazy record into what its reader wants. */
export type Opener<Read> = (record: unknown) => Read;

export const openWhole: Opener<Alert> = (record) =>
  alertFromPacket(record instanceof LazyRecord ? record.whole() : record);

export const openStart: Opener<Glance> = (record) =>
  record instanceof LazyRecord
    ? glanceAtPacket(record.start() ?? record.whole(), record.whole)
    : glanceAtPacket(record, () => record);
