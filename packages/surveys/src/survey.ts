import {
  type AlertDetails,
  type Band,
  type Leak,
  type Match,
  type Metadata,
  PART_A_FIELDS,
  type PartA,
  type PartAField,
  type SurveyName,
} from "@aab/core";
import type { PanelLayout } from "@aab/imaging";
import type * as z from "zod";
import type { Alert, Glance } from "./alert.ts";
import type { FieldSpec } from "./fields.ts";
import type { Signs } from "./signs.ts";

/** A survey's own parts of the system message. A change to any of them changes every run's identity. */
export interface Wording {
  /** Goes between "one alert from" and "and raises an alert". */
  survey: string;
  /** The panels' scale and orientation. */
  panels: string;
  /** How a source that has faded looks in the Difference panel. */
  faded: string;
  /** Comes before the fields' definitions. */
  fields: string;
  /** How to restate the fields in Part A. */
  partA: string;
}

/** As SkyPortal knows it. */
export interface Instrument {
  /** Its usual names, in lower case. */
  names: readonly string[];
  /** A band's filter is this and the band's letter. */
  filterPrefix: string;
  /** How many σ its upper limits stand for. */
  limitSigma: number;
  /** From our time for an image to the time that other senders give it. */
  otherClockSeconds: number;
}

/** All that it takes to import, run, score and cut a survey's alerts. For what is optional, see `optionalPart`. */
export interface Survey<Fields extends Metadata = Metadata> {
  name: SurveyName;
  title: string;
  /** What a model sees, in the prompt's order. */
  fields: readonly FieldSpec[];
  /** It puts the fields in that order too. */
  metadataSchema: z.ZodType<Fields>;
  wording: Wording;
  /** An observatory's name, or "LAT,LON,HEIGHT". */
  site: string;
  bands: readonly Band[];
  /** About the magnitude of a 5σ detection in one exposure. Strata of brightness are measured from it. */
  depth: number;
  instrument: Instrument;
  signs: Signs;
  /** What Part A asks for, each with the field from which it is read. */
  partA: Partial<Record<PartAField, string>>;
  /** The right answer to Part A. */
  partATruth(metadata: Fields): PartA;
  layout: PanelLayout;
  /** The ID that a model may see. */
  shownId(alert: { oid: string; candid: string | null }): string;
  /** What that ID names. */
  shownIdNames: "object" | "alert";
  /** The number that stands for a missing measurement, if the survey has one. */
  noMeasurement: number | null;
  /** The fraction of a UTC day at which one night's observing gives way to the next. */
  nightsTurnAt: number;
  /** Whether the object's ID follows a known asteroid across the sky, so that a broker's light curve would give it away. */
  isMoving(alert: { oid: string }, details: () => AlertDetails | undefined): boolean;
  /** Where brokers show an object, if the ID is one that they would know. `details` is read only if need be. */
  brokerPages(
    alert: { oid: string },
    details: () => AlertDetails | undefined,
  ): { broker: string; url: string }[];
  /** The catalogue matches that a packet brings, from its `details.fields`, each with the leak that it is, if any. */
  matchesIn(fields: AlertDetails["fields"]): (Match & { leak?: Leak })[];
  /** The keys by which a record claims to be this survey's. It may still be unusable. */
  marks: readonly string[];
  /** Tells this survey's records from others with the same marks. */
  recognises?(record: Readonly<Record<string, unknown>>): boolean;
  /** The keys of a packet that `fromPacket` reads. */
  packetKeys: readonly string[];
  /** Those of them that `recognises` and `glance` read. */
  startKeys: readonly string[];
  /** The keys that `fromPacket` reads of each entry in a history. With them, Avro skips the others. */
  epochKeys?: readonly string[];
  /** Reads the start of a packet. It opens the rest only if the start does not name the object. */
  glance(start: unknown, open: () => Alert): Glance;
  /** No field comes from after the alert. An error's message is a clause, for the caller to name the packet. */
  fromPacket(record: unknown): Alert<Fields>;
}

/** What Part A asks about a survey's alerts, in the answer's order. */
export const partAFields = ({ partA }: Survey): PartAField[] =>
  PART_A_FIELDS.filter((field) => field in partA);
