import type { CatalogueName } from "@aab/catalogues";

export interface KnownRelease {
  name: CatalogueName;
  /** What may be typed for its VizieR table. */
  called?: RegExp;
  /** In VizieR. */
  table?: string;
  /** Where only the year is known, its last day. Absent for one that is always growing. */
  released?: string;
  /** The measurements that are its own. Absent for a catalogue of types. */
  measures?: RegExp;
  /** The keys of the columns by which a local extract of it is known. */
  marks?: string[];
}

const KNOWN: KnownRelease[] = [
  {
    name: "Gaia DR3",
    called: /^gaia([ _-]?dr3)?$/i,
    table: "I/355/gaiadr3",
    released: "2022-06-13",
    measures: /^(parallax_|pm_|(G|BP|RP)$)/,
    marks: ["dr3name"],
  },
  {
    name: "AllWISE",
    called: /^allwise$/i,
    table: "II/328/allwise",
    released: "2013-11-13",
    measures: /^(W\d|[JHK])$/,
    marks: ["allwise", "w1mag"],
  },
  { name: "Milliquas", table: "VII/294/catalog", released: "2023-12-31" },
  { name: "3HSP", released: "2019-12-31" },
  { name: "VSX", table: "B/vsx/vsx" },
  { name: "GCVS", table: "B/gcvs/gcvs_cat" },
];

export const DEFAULT_CATALOGUES = ["gaia-dr3", "allwise"];

/** The VizieR table that a name stands for, if it stands for one. */
export function vizierTable(text: string): string | undefined {
  return /^vizier:\s*(.+)$/i.exec(text)?.[1] ?? KNOWN.find(({ called }) => called?.test(text))?.table;
}

export function knownInVizier(table: string): KnownRelease | undefined {
  return KNOWN.find((known) => known.table?.toLowerCase() === table.toLowerCase());
}

/** `name` is that of the catalogue of types that the table has been recognised as, if any. */
export function knownLocally(
  keys: readonly string[],
  name: CatalogueName | undefined,
): KnownRelease | undefined {
  if (name) return KNOWN.find((known) => known.name === name) ?? { name };
  return KNOWN.find(({ marks }) => marks?.every((key) => keys.includes(key)));
}
