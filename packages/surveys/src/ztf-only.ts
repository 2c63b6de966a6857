// What the packages that do not yet take a survey use.
import type { Metadata as AnyMetadata } from "@aab/core";
import { type FieldSpec, formatField as format } from "./survey.ts";
import { ZTF, type ZtfMetadata } from "./ztf.ts";

export { NO_MEASUREMENT } from "./ztf.ts";
// biome-ignore lint/suspicious/noExplicitAny: stands for either survey's fields
export type Metadata = Record<string, any>;
export type MetadataField = keyof ZtfMetadata;
export const METADATA_FIELDS = ZTF.fields.map(({ name }) => name as MetadataField);
export const DATE_FIELDS: readonly MetadataField[] = ["firstmjd", "deltajd"];
export const { metadataSchema } = ZTF;
export const partATruth = (metadata: AnyMetadata) => ZTF.partATruth(metadata as ZtfMetadata);
export const formatField = (metadata: AnyMetadata, field: string) =>
  format(metadata, ZTF.fields.find(({ name }) => name === field) as FieldSpec);
