// The cross-matches that Fink adds to a packet. Its classifiers' guesses are not read.

import type { BrokerMatch } from "@aab/core";
import * as z from "zod";

type Keys = Partial<Record<"name" | "type" | "redshift", readonly string[]>>;

/**
 * For each catalogue, the keys that may hold each value, best first. ZTF's packets have them at the top, and Rubin's
 * in `xm`. Fink matches with TNS again when it exports, so `tnsclass` and `tns_type_recomputed` are newer.
 */
const CATALOGUES = Object.entries<Keys>({
  TNS: {
    name: ["tns_fullname"],
    type: ["tnsclass", "tns_type_recomputed", "tns", "tns_type"],
    redshift: ["tns_redshift"],
  },
  SIMBAD: { type: ["cdsxmatch", "simbad_otype"] },
  VSX: { type: ["vsx", "vsx_Type"] },
  GCVS: { type: ["gcvs", "gcvs_type"] },
  // Whatever their keys say, these hold the source's name.
  "3HSP": { name: ["x3hsp", "x3hsp_type"] },
  "4LAC": { name: ["x4lac", "x4lac_type"] },
});

export const FINK_KEYS = ["xm", ...CATALOGUES.flatMap(([, keys]) => Object.values(keys).flat())];

/** No match, a failed query, or one of Fink's own guesses, such as "Kilonova candidate". In GCVS, NA is a nova. */
const NOTHING = /^(-*|unknown|nan|none|null|<na>|n\/a|fail\b.*|.* candidate)$/i;

const textSchema = z
  .union([z.string(), z.instanceof(Uint8Array).transform((bytes) => new TextDecoder().decode(bytes))])
  .pipe(z.string().trim().max(80));

/** A value may start with its catalogue, as in "(TNS) SN Ia". One that names another is not this catalogue's. */
function textOf(value: unknown, catalogue: string): string | undefined {
  if (value === undefined || value === null) return undefined;
  const text = textSchema.safeParse(value).data?.replace(`(${catalogue})`, "").trim();
  return text === undefined || NOTHING.test(text) || /^\(\w+\) /.test(text) ? undefined : text;
}

function numberOf(value: unknown): number | undefined {
  const number = typeof value === "string" ? Number.parseFloat(value) : value;
  return typeof number === "number" && Number.isFinite(number) ? number : undefined;
}

/** It never throws: a value that makes no sense is no match. */
export function finkMatches(
  packet: Readonly<Record<string, unknown>>,
  mjd: number | undefined,
): BrokerMatch[] {
  const xm: Record<string, unknown> = Object(packet.xm);
  const first = <Value>(keys: readonly string[] = [], read: (value: unknown) => Value | undefined) =>
    keys.map((key) => read(packet[key] ?? xm[key])).find((value) => value !== undefined);
  return CATALOGUES.flatMap(([catalogue, keys]) => {
    const text = (value: unknown) => textOf(value, catalogue);
    const [name, type] = [first(keys.name, text), first(keys.type, text)];
    if (!name && !type) return [];
    const redshift = first(keys.redshift, numberOf);
    return {
      broker: "Fink",
      catalogue,
      ...(mjd !== undefined && { mjd }),
      ...(name && { name }),
      ...(type && { type }),
      ...(redshift && { redshift }),
    };
  });
}
