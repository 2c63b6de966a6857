import {
  type AlertDetails,
  type Band,
  type Leak,
  type Match,
  type Metadata,
  PART_A_FIELDS,
  type PartA,
  type PartAField,
  type Place,
  type SurveyName,
} from "@aab/core";
import type { DetectorPosition, PanelLayout, Triplet } from "@aab/imaging";
import type * as z from "zod";
import { sixDigits } from "./six-digits.ts";

export interface FieldSpec {
  name: string;
  /** A count is shown whole, and a measure to six digits. */
  kind: "word" | "count" | "measure";
  /** A blind run hides it. */
  isDate: boolean;
}

/** A packet, whole. */
export interface Alert<Fields extends Metadata = Metadata> extends Partial<Place> {
  survey: SurveyName;
  oid: string;
  candid: string;
  metadata: Fields;
  details: AlertDetails;
  /** FITS files, still packed as they came. */
  stamps: Triplet<Uint8Array> & DetectorPosition;
}

/** What the start of a packet tells, before its history and its stamps are decoded. */
export interface Glance extends Pick<Alert, "survey" | "oid" | "candid" | "ra" | "dec"> {
  mjd: number;
  /** The detection's fields under the survey's own names, unchecked. */
  fields: Readonly<Record<string, unknown>>;
  /** Decodes the rest, once. It fails if that is damaged. */
  open(): Alert;
}

/** All that differs between surveys, but for the wording of their prompts. */
export interface Survey<Fields extends Metadata = Metadata> {
  name: SurveyName;
  title: string;
  /** What a model sees, in the prompt's order. */
  fields: readonly FieldSpec[];
  /** It puts the fields in that order too. */
  metadataSchema: z.ZodType<Fields>;
  bands: readonly Band[];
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
  /** Where brokers show an object, if the ID is one that they would know. `details` is read only if need be. */
  brokerPages(
    alert: { oid: string },
    details: () => AlertDetails | undefined,
  ): { broker: string; url: string }[];
  /** The catalogue matches that a packet brings, from its `details.fields`, each with the leak that it is, if any. */
  matchesIn(fields: AlertDetails["fields"]): (Match & { leak?: Leak })[];
  /** The keys of a packet that `fromPacket` reads. */
  packetKeys: readonly string[];
  /** Those of them that `recognises` and `glance` read. */
  startKeys: readonly string[];
  /** Reads the start of a packet. It opens the rest only if the start does not name the object. */
  glance(start: unknown, open: () => Alert): Glance;
  /** Whether a decoded record claims to be this survey's. It may still be unusable. */
  recognises(record: Readonly<Record<string, unknown>>): boolean;
  /** No field comes from after the alert. An error's message is a clause, for the caller to name the packet. */
  fromPacket(record: unknown): Alert<Fields>;
}

/** The specs of a schema's fields. Both surveys call their dates `firstmjd` and `deltajd`. */
export function fieldsOf<Name extends string>(
  schema: { shape: Record<Name, unknown> },
  kinds: Partial<Record<NoInfer<Name>, FieldSpec["kind"]>>,
): FieldSpec[] {
  return (Object.keys(schema.shape) as Name[]).map((name) => ({
    name,
    kind: kinds[name] ?? "measure",
    isDate: name === "firstmjd" || name === "deltajd",
  }));
}

export const fieldNames = ({ fields }: Survey): string[] => fields.map(({ name }) => name);

/** What Part A asks about a survey's alerts, in the answer's order. */
export const partAFields = ({ partA }: Survey): PartAField[] =>
  PART_A_FIELDS.filter((field) => field in partA);

/** A field's value as a model sees it. */
export function formatField(metadata: Metadata, { name, kind }: FieldSpec): string {
  const value = metadata[name] ?? null;
  if (value === null) return "N/A";
  return typeof value === "number" && kind === "measure" ? sixDigits(value) : String(value);
}
