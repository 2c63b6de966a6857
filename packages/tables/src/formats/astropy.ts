import { messageOf, validate } from "@aab/core";
import * as z from "zod";
import { otherFrame } from "./described.ts";

const J2000_JD = 2_451_545;

const skyCoordSchema = z.object({
  frame: z.string(),
  equinox: z.object({ jd1: z.number(), jd2: z.number() }).optional(),
});
const metaSchema = z.object({ __serialized_columns__: z.record(z.string(), z.unknown()) });

const headerSchema = z.object({
  delimiter: z.enum([" ", ","]).default(" "),
  datatype: z.array(z.object({ name: z.coerce.string(), unit: z.coerce.string().default("") })),
  meta: z.unknown().optional(),
});

/** The frame of the SkyCoord that a column such as coord.ra is part of, or "" if that is J2000's. */
function frameOf(column: string, meta: unknown): string {
  const { data } = metaSchema.safeParse(meta instanceof Map ? Object.fromEntries(meta) : meta);
  const coord = skyCoordSchema.safeParse(data?.__serialized_columns__[column.replace(/\.\w+$/, "")]).data;
  const days = coord?.equinox ? coord.equinox.jd1 + coord.equinox.jd2 - J2000_JD : 0;
  return coord ? otherFrame(coord.frame, 2000 + days / 365.25) : "";
}

/** What Astropy's YAML states of a table, above an ECSV one or within a Parquet or FITS one. */
export async function readAstropyHeader(path: string, yaml: string) {
  const { parse } = await import("yaml");
  let header: unknown;
  try {
    // Astropy's own tags, such as those of a SkyCoord, need no warning.
    header = parse(yaml, { logLevel: "error" });
  } catch (error) {
    throw new Error(
      `${path} has a damaged ECSV header (${messageOf(error).split("\n")[0]}). Use the file as it was written.`,
    );
  }
  const { delimiter, datatype, meta } = validate(headerSchema, header, `The ECSV header of ${path}`);
  return { delimiter, columns: datatype.map((column) => ({ ...column, frame: frameOf(column.name, meta) })) };
}
