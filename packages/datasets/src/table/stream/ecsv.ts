import { messageOf, validate } from "@aab/core";
import * as z from "zod";

const headerSchema = z.object({
  delimiter: z.enum([" ", ","]).default(" "),
  datatype: z.array(z.object({ name: z.coerce.string(), unit: z.coerce.string().default("") })),
});

export const isEcsv = (text: string) => /^\s*#\s*%ECSV/.test(text);

/** The delimiter and the units that the YAML above an ECSV table states. */
export async function readEcsvHeader(path: string, lines: readonly string[]) {
  const { parse } = await import("yaml");
  const yaml = lines
    .filter((line) => line.startsWith("#") && !/^#(#|\s*%ECSV)/.test(line))
    .map((line) => line.replace(/^# ?/, ""));
  let header: unknown;
  try {
    // Astropy's own tags, such as those of a SkyCoord, need no warning.
    header = parse(yaml.join("\n"), { logLevel: "error" });
  } catch (error) {
    throw new Error(
      `${path} has a damaged ECSV header (${messageOf(error).split("\n")[0]}). Use the file as it was written.`,
    );
  }
  const { delimiter, datatype } = validate(headerSchema, header, `The ECSV header of ${path}`);
  return { delimiter, units: datatype.map(({ unit }) => unit) };
}
