import type { AlertClass, LabelKind } from "@aab/core";
import type { CatalogueName } from "./catalogue-names.ts";
import {
  type Columns,
  columnsOf,
  hasPositions,
  isXMatchReply,
  keyOf,
  type Role,
  SURVEY_ID,
} from "./columns.ts";
import {
  milliquasTypes,
  simbadTypes,
  transientTypes,
  type Vocabulary,
  variableTypes,
} from "./types/index.ts";

export interface KnownCatalogue {
  name: CatalogueName;
  kind: LabelKind;
  /** It has one of these sets of columns, in which "position" is any form of one. */
  marks: string[][];
  /** Its own headings, best first. They win over those of a table that has been joined to it. */
  own: Partial<Record<Role, string[]>>;
  types?: Vocabulary;
  /** Its columns are common ones, so most of its types must be in its vocabulary too. */
  isToldByTypes?: true;
  /** The class of every row, where it has no types. */
  class?: AlertClass;
  /** In arcseconds. */
  radius?: number;
  /** Its supernovae go back a century, so one with no date is not taken for a recent alert at its place. */
  isHistorical?: true;
}

const VIZIER = { ra: ["RAJ2000", "RA"], dec: ["DEJ2000", "DEC"] };

const KNOWN: KnownCatalogue[] = [
  {
    name: "the Bright Transient Survey",
    kind: "spectra",
    marks: [["ztfid", "peakt"]],
    own: { type: ["type"], oid: ["ZTFID"], name: ["IAUID"], ra: ["RA"], dec: ["Dec"] },
    types: transientTypes,
  },
  {
    name: "TNS",
    kind: "spectra",
    marks: [["internalnames"], ["discinternalname"], ["nameprefix", "declination"]],
    own: { type: ["Obj. Type", "object_type", "type"], ra: ["RA", "ra"], dec: ["declination", "DEC"] },
    types: transientTypes,
    // Its positions come from many telescopes, some with wide pixels.
    radius: 3,
  },
  {
    name: "SIMBAD",
    kind: "catalogues",
    marks: [["otype"], ["otypetxt"], ["maintype"], ["identifier", "typ"]],
    own: { type: ["main_type", "otype", "otype_txt", "typ"], ra: ["ra"], dec: ["dec"] },
    types: simbadTypes,
    isHistorical: true,
  },
  {
    name: "GCVS",
    kind: "catalogues",
    marks: [["vartype"]],
    own: { type: ["VarType"], name: ["GCVS"], ...VIZIER },
    types: variableTypes,
    isToldByTypes: true,
    isHistorical: true,
  },
  {
    name: "VSX",
    kind: "catalogues",
    marks: [["name", "type", "period", "position"]],
    own: { type: ["Type"], name: ["Name"], ...VIZIER },
    types: variableTypes,
    isToldByTypes: true,
    isHistorical: true,
  },
  {
    name: "Milliquas",
    kind: "catalogues",
    marks: [["name", "type", "z", "position"], ["broadtype"]],
    own: { type: ["broad_type", "Type", "TYPE"], name: ["Name", "NAME"], ...VIZIER },
    types: milliquasTypes,
    isToldByTypes: true,
  },
  {
    name: "3HSP",
    kind: "catalogues",
    marks: [["3hspsourcename"], ["3hsp"]],
    own: { name: ["3HSP Source name", "3HSP"], ra: ["R.A.", "RAJ2000"], dec: ["Dec", "DEJ2000"] },
    class: "AGN",
  },
  {
    name: "4LAC",
    kind: "catalogues",
    marks: [["racounterpart", "sedclass"]],
    own: { type: ["CLASS"] },
    class: "AGN",
  },
];

/** A known catalogue's columns, among any that a merge or a cross-match has put beside them. */
function ownColumns({ own }: KnownCatalogue, headings: readonly string[]): Columns {
  const keys = headings.map(keyOf);
  const columns = { ...columnsOf(headings), type: -1 };
  const isReply = isXMatchReply(headings);
  for (const [role, names] of Object.entries(own) as [Role, string[]][]) {
    if (isReply && (role === "ra" || role === "dec")) continue;
    const spelt = names.map((name) => headings.lastIndexOf(name));
    const respelt = role === "ra" || role === "dec" ? [] : names.map((name) => keys.lastIndexOf(keyOf(name)));
    columns[role] = [...spelt, ...respelt].find((at) => at >= 0) ?? columns[role];
  }
  // An echoed ID would give an alert the type of any neighbour within xMatch's radius, which is wider.
  if (isReply && hasPositions(columns)) return { ...columns, oid: -1, candid: -1 };
  return own.oid ? { ...columns, candid: -1 } : columns;
}

/** The catalogue that a table is, and its columns. `sampled` gives some of a column's cells. */
export function recognise(
  headings: readonly string[],
  sampled: (at: number) => string[],
): { known: KnownCatalogue; columns: Columns } | undefined {
  for (const known of KNOWN) {
    const { marks, types, isToldByTypes } = known;
    const columns = ownColumns(known, headings);
    const namesAlerts = sampled(columns.oid).some((id) => SURVEY_ID.test(id));
    // People head their own lists of alerts with the same common words, but without the catalogues' capitals.
    const telling =
      isToldByTypes && namesAlerts ? headings.filter((name) => /^([A-Z]|z$|broad_)/.test(name)) : headings;
    const keys = [...telling.map(keyOf), ...(hasPositions(columns) ? ["position"] : [])];
    if (!marks.some((mark) => mark.every((key) => keys.includes(key))) || (types && columns.type < 0))
      continue;
    const sample = sampled(columns.type);
    if (isToldByTypes && 2 * sample.filter((type) => types?.(type)).length <= sample.length) continue;
    // VSX's OID is its own count of its stars.
    return { known, columns: known.name === "VSX" && !namesAlerts ? { ...columns, oid: -1 } : columns };
  }
  return undefined;
}
