import * as z from "zod";
import { ALERT_CLASSES, type PartA } from "./classes.ts";

const measure = z.number().nullable();
const count = z.int().nullable();

/** The 19 fields a model sees, in the prompt's order. Null is absent; -999 is ZTF's "no measurement". */
export const metadataSchema = z.object({
  fid: z.literal([1, 2, 3]).nullable(),
  isdiffpos: z.enum(["t", "f", "1", "0"]).nullable(),
  firstmjd: measure,
  magpsf: measure,
  sigmapsf: measure,
  fwhm: measure,
  classtar: measure,
  sgscore1: measure,
  distpsnr1: measure,
  chinr: measure,
  sharpnr: measure,
  ndethist: count,
  ncovhist: count,
  sgmag1: measure,
  srmag1: measure,
  simag1: measure,
  szmag1: measure,
  nmtchps: count,
  deltajd: measure,
});
export type Metadata = z.infer<typeof metadataSchema>;
export type MetadataField = keyof Metadata;
export const METADATA_FIELDS: readonly MetadataField[] = metadataSchema.keyof().options;
export const DATE_FIELDS: readonly MetadataField[] = ["firstmjd", "deltajd"];
export const NO_MEASUREMENT = -999;

export const alertClassSchema = z.enum(ALERT_CLASSES);

/** IDs become file names and prompt text, so they hold nothing with a meaning in either. */
export const identifierSchema = z
  .string()
  .regex(
    /^[A-Za-z0-9][A-Za-z0-9._+-]{0,99}$/,
    "use up to 100 letters, digits and . _ + -, a letter or digit first",
  );

/** All that may reach a model. It has no label, path or file name. */
export interface AlertView {
  oid: string;
  metadata: Metadata;
  /** The montage PNG. */
  image: Uint8Array | null;
}

export const partASchema = z.object({
  filter_band: z.enum(["g", "r", "i"]).nullable(),
  subtraction_sign: z.enum(["positive", "negative"]).nullable(),
  magpsf: measure,
  sigmapsf: measure,
  ndethist: count,
  ncovhist: count,
}) satisfies z.ZodType<PartA>;

const BANDS = { 1: "g", 2: "r", 3: "i" } as const;
const SIGNS = { t: "positive", 1: "positive", f: "negative", 0: "negative" } as const;

/** The right answer to Part A. */
export function partATruth({ fid, isdiffpos, magpsf, sigmapsf, ndethist, ncovhist }: Metadata): PartA {
  return {
    filter_band: fid === null ? null : BANDS[fid],
    subtraction_sign: isdiffpos === null ? null : SIGNS[isdiffpos],
    magpsf,
    sigmapsf,
    ndethist,
    ncovhist,
  };
}
