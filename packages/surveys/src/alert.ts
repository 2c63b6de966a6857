import type { AlertDetails, BrokerMatch, Metadata, Place, SurveyName } from "@aab/core";
import type { DetectorPosition, Triplet } from "@aab/imaging";

/** A packet, whole. */
export interface Alert<Fields extends Metadata = Metadata> extends Partial<Place> {
  survey: SurveyName;
  oid: string;
  candid: string;
  metadata: Fields;
  details: AlertDetails;
  /** FITS files, still packed as they came. */
  stamps: Triplet<Uint8Array> & DetectorPosition;
  /** Absent when there are none. They give labels away, so they stay out of `metadata` and `details`. */
  brokerMatches?: BrokerMatch[];
}

export interface AvroRecord {
  schema: string;
  bytes: Uint8Array;
}

/** What the start of a packet tells, before its history and its stamps are decoded. */
export interface Glance extends Pick<Alert, "survey" | "oid" | "candid" | "ra" | "dec"> {
  mjd: number;
  /** The detection's fields under the survey's own names, unchecked. */
  fields: Readonly<Record<string, unknown>>;
  /** Decodes the rest, once. It fails if that is damaged. */
  open(): Alert;
  /** Where it came as an Avro record, from which another thread can take the same glance. */
  record?: AvroRecord;
}
